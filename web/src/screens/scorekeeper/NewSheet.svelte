<script lang="ts">
  import {
    MAX_PLAYERS,
    MIN_PLAYERS,
    type ArchiveReply,
    type SheetContents,
  } from "../../../generated/protocol";
  import { newId } from "../../storage/ids";
  import { router } from "../../ui/router.svelte";
  import { chosenRules } from "../../rules/games";
  import { differences, readRuleSet, type RuleSet } from "../../rules/rule-set";
  import { numbersAreTaken } from "../setup/refusals";
  import { ruleSetName } from "../../storage/game-names";
  import RulePicker from "../setup/RulePicker.svelte";
  import { settings } from "../../storage/settings.svelte";
  import { allSheets, writeSheet } from "../../storage/sheets";
  import { number, t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import FilePicker from "../../ui/FilePicker.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { upTo } from "./entering";
  import FirstDealer from "./FirstDealer.svelte";
  import Names, { areDistinct, filled } from "./Names.svelte";
  import { readCsv, refusal } from "./sums";
  import { changeWords } from "./words";

  /** However often it is told to start, this form makes one sheet. */
  const id = newId();
  let chosen = $state.raw<RuleSet>();
  let last = $state.raw<RuleSet>();
  let typed = $state.raw([settings.name, "", "", "", ""]);
  let wanted = $state(4);
  let firstDealer = $state(0);
  let refused = $state.raw<{ file: File; reply: ArchiveReply }>();

  // The same table usually plays by the same rules.
  void allSheets().then(([sheet]) => (last = sheet?.rules));
  const rules = $derived(chosen ?? last ?? chosenRules(settings, "callbreak"));

  const partners = $derived(rules.values.teams === "partners");
  const counts = $derived(partners ? [4, 2] : upTo(MAX_PLAYERS).slice(MIN_PLAYERS));
  const count = $derived(counts.includes(wanted) ? wanted : 4);
  const names = $derived(typed.slice(0, count));
  const dealer = $derived(firstDealer < count ? firstDealer : 0);

  async function begin(rules: RuleSet, contents: SheetContents): Promise<void> {
    await writeSheet({ id, updated: Date.now(), rules, ...contents }, 0);
    router.go(`score/${id}`);
  }

  async function read(file: File, other?: RuleSet): Promise<void> {
    if (!numbersAreTaken()) return;
    const asked = other ?? rules;
    const reply = await readCsv(file, asked, !!other);
    if (reply.type !== "read") return void (refused = { file, reply });
    // The chosen rules may have a name of the player's own, which Python's copy has not.
    const stated = readRuleSet(reply.rules) ?? asked;
    const isChosen = stated.game === asked.game && !differences(stated, asked).length;
    await begin(isChosen ? asked : stated, reply.sheet);
  }
</script>

<Page title={t("sheet-new")} onback={() => router.back("score")}>
  <RulePicker {rules} folded onchange={(changed) => ([chosen, refused] = [changed, undefined])} />
  <div class="stack">
    <Choices
      compact
      legend={t("sheet-count")}
      options={counts.map((each) => ({
        value: String(each),
        label: partners && each === 2 ? t("sheet-count.sides") : number(each),
      }))}
      value={String(count)}
      onchange={(each) => (wanted = Number(each))}
    />
    {#if !partners && count !== 4}
      <p class="soft">{t("sheet-count.tricks")}</p>
    {/if}
  </div>
  <Names {names} {partners} onchange={(seat, name) => (typed = typed.with(seat, name))} />
  <FirstDealer
    names={filled(names, partners)}
    bind:dealer={() => dealer, (seat) => (firstDealer = seat)}
  />
  <div class="stack">
    <FilePicker label={t("sheet-import")} onfile={(file) => read(file)} />
    {#if refused}
      {const { file, reply } = $derived(refused)}
      {const other = $derived(reply.type === "fault" && readRuleSet(reply.allowed_by))}
      {#key refused}
        <div
          class="stack"
          role="alert"
          {@attach (alert) => alert.scrollIntoView({ block: "center" })}
        >
          <Notice icon="warning" text={refusal(reply, rules) ?? ""} />
          {#if other}
            <p>{t("sheet-import.allowed", { rules: changeWords(rules, other) })}</p>
            <button class="button" onclick={() => read(file, other)}>
              {t("sheet-import.again")}
            </button>
          {/if}
        </div>
      {/key}
    {/if}
    <p class="soft">{t("sheet-import.detail")}</p>
  </div>
  {#snippet action()}
    <p class="soft game">{ruleSetName(rules)}</p>
    <button
      class="button primary"
      disabled={!areDistinct(names, partners)}
      onclick={() =>
        numbersAreTaken() &&
        begin(rules, { players: filled(names, partners), dealer, deals: [], calls: null })}
    >
      {t("start")}
    </button>
  {/snippet}
</Page>

<style>
  .game {
    margin: -0.2em 0 0.2em;
    font-weight: 700;
    text-align: center;
  }
</style>
