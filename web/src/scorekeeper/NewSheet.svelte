<script lang="ts">
  import type { ArchiveReply, SheetDeal } from "../../generated/protocol";
  import { newId } from "../ids";
  import { router } from "../router.svelte";
  import { chosenRules } from "../rules/games";
  import { numbersAreTaken } from "../setup/refusals";
  import { settings } from "../storage/settings.svelte";
  import { ruleSetName } from "../setup/rule-words";
  import RulePicker from "../setup/RulePicker.svelte";
  import { say, t } from "../text";
  import FilePicker from "../ui/FilePicker.svelte";
  import Notice from "../ui/Notice.svelte";
  import Page from "../ui/Page.svelte";
  import FirstDealer from "./FirstDealer.svelte";
  import Names, { areDistinct, filled } from "./Names.svelte";
  import { allSheets, writeSheet } from "../storage/sheets";
  import { readCsv } from "./sums";

  let names = $state([settings.name, "", "", ""]);
  let dealer = $state(0);
  let rules = $state.raw(chosenRules(settings, "callbreak"));
  let refused = $state.raw<ArchiveReply>();

  // The same table usually plays by the same rules.
  void allSheets().then(([last]) => (rules = last?.rules ?? rules));

  async function begin(players: string[], deals: SheetDeal[]): Promise<void> {
    const id = newId();
    await writeSheet({
      id,
      updated: Date.now(),
      rules,
      players,
      dealer,
      deals,
      calls: null,
    });
    router.go(`score/${id}`);
  }

  async function read(file: File): Promise<void> {
    const reply = await readCsv(file, rules);
    if (reply.type === "read") await begin(reply.players, reply.deals);
    else refused = reply;
  }
</script>

<Page title={t("sheet-new")} onback={() => router.back("score")}>
  <Names bind:names partners={rules.values.teams === "partners"} />
  <FirstDealer {names} bind:dealer />
  <RulePicker {rules} folded onchange={(chosen) => (rules = chosen)} />
  <div class="stack">
    <FilePicker label={t("sheet-import")} onfile={read} />
    {#if refused?.type === "fault"}
      <div role="alert" {@attach (alert) => alert.scrollIntoView({ block: "center" })}>
        <Notice icon="warning" text={say(refused.reason, String)} />
      </div>
    {/if}
    <p class="soft">{t("sheet-import.detail")}</p>
  </div>
  {#snippet action()}
    <p class="soft game">{ruleSetName(rules)}</p>
    <button
      class="button primary"
      disabled={!areDistinct(names)}
      onclick={() => numbersAreTaken() && begin(filled(names), [])}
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
