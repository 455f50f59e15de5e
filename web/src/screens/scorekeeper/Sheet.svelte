<!-- An open score sheet: the deal being played, the deals so far, and what can be done with them. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { ArchiveReply, SheetDeal } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { speakOf } from "../../text/catalogue.svelte";
  import type { ScoreSheet } from "../../storage/score-sheet";
  import Starting from "../../table/Starting.svelte";
  import { safety } from "../../storage/safety.svelte";
  import { shareFile } from "../../ui/files";
  import { dayOf } from "../../text/days";
  import { router } from "../../ui/router.svelte";
  import AllDeals from "../../table/scores/AllDeals.svelte";
  import Bags from "../../table/scores/Bags.svelte";
  import Ranking from "../../table/scores/Ranking.svelte";
  import type { RuleSet } from "../../rules/rule-set";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import RulesDialog from "../setup/RulesDialog.svelte";
  import { sideName } from "../../table/places";
  import { number, say, t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import LineChart from "../../ui/LineChart.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import Correction from "./Correction.svelte";
  import DealForm from "./DealForm.svelte";
  import FirstDealer from "./FirstDealer.svelte";
  import Names, { areDistinct, filled } from "./Names.svelte";
  import { drawSheet } from "./picture";
  import { deleteSheet, readSheet, writeSheet } from "../../storage/sheets";
  import { judge, refusal, tally } from "./sums";

  const { stored }: { stored: ScoreSheet } = $props();
  let sheet = $state.raw(untrack(() => stored));
  let reply = $state.raw<ArchiveReply>();
  let dialog = $state<number | "rename" | "rules">();
  let playsOn = $state(false);
  /** Whether a change made here has given way to another tab's. */
  let overtaken = $state(false);
  let heading = $state<HTMLElement>();
  let names = $state<string[]>([]);
  let firstDealer = $state(0);

  // Each apart, so that a tap on a stepper does not total the whole sheet again.
  const { rules, players, dealer, deals, calls } = $derived(sheet);
  speakOf(() => rules.game);
  $effect(() => void tally({ rules, players, dealer, deals, calls }).then((got) => (reply = got)));

  const view = $derived(
    reply?.type === "tallied" && {
      ...reply,
      seat: null,
      seats: players.map((name) => ({ name, bot: null })),
    },
  );
  const sides = $derived((view && view.sheet.at(-1)?.sides) || []);
  const partners = $derived(rules.values.teams === "partners");
  const fileName = $derived(`hukum-${dayOf(new Date(sheet.updated))}`);

  function change(changes: Partial<ScoreSheet>): void {
    const seen = sheet.updated;
    const changed = { ...sheet, ...changes, updated: Math.max(Date.now(), sheet.updated + 1) };
    dialog = undefined;
    overtaken = false;
    sheet = changed;
    void writeSheet(changed, seen).then((kept) => kept !== changed && takeUp(kept, true));
  }

  function takeUp(theirs: ScoreSheet, dropsChange: boolean): void {
    dialog = undefined;
    overtaken = dropsChange;
    sheet = theirs;
    if (dropsChange) scrollTo(0, 0);
  }

  function endDeal(scored: SheetDeal[]): void {
    change({ deals: [...deals, ...scored], calls: null, draft: {} });
    playsOn = false;
    heading?.focus();
    scrollTo(0, 0);
  }

  /** Every deal so far is scored again. The one under way is kept, if the new rules allow it. */
  async function changeRules(other: RuleSet): Promise<string | undefined> {
    const [next, entered] = [{ ...sheet, rules: other }, calls ?? sheet.draft?.calls];
    const tallied = await tally(next);
    if (tallied.type !== "tallied") return refusal(tallied, other);
    const stands = !entered || (await judge(next, entered, deals.length)).type === "called";
    change(stands ? { rules: other } : { rules: other, calls: null, draft: {} });
    reply = tallied;
    return undefined;
  }

  /** Another tab may have written to this sheet while this one was out of sight. */
  async function catchUp(): Promise<void> {
    const latest = await readSheet(sheet.id);
    if (latest && latest.updated > sheet.updated) takeUp(latest, dialog !== undefined);
  }

  async function remove(): Promise<void> {
    await deleteSheet(sheet.id);
    router.back("score");
  }
</script>

<svelte:window onfocus={catchUp} />

{#if view}
  {const { over, csv } = $derived(view)}
  <Page title={ruleSetName(rules)} onback={() => router.back("score")}>
    {#if !safety.saving}<Notice icon="warning" text={t("not-saving.detail")} />{/if}
    {#if overtaken}<div role="alert">
        <Notice icon="warning" text={t("sheet-overtaken")} />
      </div>{/if}
    {#if view.remark && !playsOn}<p role="status"><b>{say(view.remark, String)}</b></p>{/if}
    {#if over && !playsOn && !sheet.calls}
      <section class="stack">
        <header>
          <h2>{t("ranking")}</h2>
          <p class="soft">{ruleSetBrief(rules)}</p>
        </header>
        <Ranking {view} />
        <button class="button" onclick={() => (playsOn = true)}>{t("sheet-play-on")}</button>
      </section>
    {:else}
      <section class="stack">
        {#if sides.length}
          <ul class="totals" aria-live="polite" aria-atomic="true" aria-label={t("sheet-chart")}>
            {#each sides as { seats, total, bags } (seats[0])}
              <li>
                <bdi>{sideName(view, seats)}</bdi> <b>{number(total)}</b><Bags
                  rules={view.rules}
                  {bags}
                />
              </li>
            {/each}
          </ul>
        {/if}
        <header>
          <h2 tabindex="-1" bind:this={heading}>{t("deal-scored", { deal: deals.length + 1 })}</h2>
          <p class="soft">{ruleSetBrief(rules)}</p>
        </header>
        <DealForm {sheet} sums={view} onchange={change} ondone={(deal) => endDeal([deal])} />
        {#if over}
          <button class="button" onclick={() => endDeal([])}>{t("sheet-play-on.cancel")}</button>
        {/if}
      </section>
    {/if}

    {#if sides.length}
      <section class="stack">
        <h2>{t("scores.all")}</h2>
        <div><AllDeals {view} oncorrect={(index) => (dialog = index)} /></div>
        <p class="soft">{t("sheet-correct.hint")}</p>
        <LineChart
          title={t("sheet-chart")}
          lines={sides.map(({ seats }, style) => ({
            name: sideName(view, seats),
            style,
            values: [0, ...view.sheet.map((row) => row.sides[style]?.total ?? 0)],
          }))}
          labels={view.sheet.map((_, at) => [at + 1, number(at + 1)])}
          format={number}
        />
        <div class="buttons">
          <button
            class="button"
            onclick={async () =>
              shareFile(
                `${fileName}.png`,
                await drawSheet(
                  view,
                  `${t("app-name")} · ${ruleSetName(rules)}`,
                  ruleSetBrief(rules),
                ),
              )}
          >
            <Icon name="share" />{t("sheet-picture")}
          </button>
          <button
            class="button"
            onclick={() => shareFile(`${fileName}.csv`, new Blob([csv], { type: "text/csv" }))}
          >
            <Icon name="share" />{t("sheet-csv")}
          </button>
        </div>
      </section>
    {/if}
    <div class="buttons">
      <button
        class="button"
        onclick={() => ([names, firstDealer, dialog] = [[...players], dealer, "rename"])}
      >
        {t("sheet-rename")}
      </button>
      <button class="button" onclick={() => (dialog = "rules")}>{t("change-rules")}</button>
    </div>
    <SureButton code="sheet-delete" onsure={remove} />
  </Page>

  {#if typeof dialog === "number"}
    <Correction
      {sheet}
      sums={view}
      index={dialog}
      onchange={(corrected) => change({ deals: corrected })}
      onclose={() => (dialog = undefined)}
    />
  {:else if dialog === "rules"}
    <RulesDialog rules={sheet.rules} onsave={changeRules} onclose={() => (dialog = undefined)} />
  {:else if dialog === "rename"}
    {const rename = () => change({ players: filled(names, partners), dealer: firstDealer })}
    <Dialog title={t("sheet-rename")} onclose={() => (dialog = undefined)}>
      <div class="stack">
        <Names
          {names}
          {partners}
          onchange={(seat, name) => (names[seat] = name)}
          onenter={rename}
        />
        <FirstDealer names={filled(names, partners)} bind:dealer={firstDealer} />
      </div>
      {#snippet action()}
        <button class="button primary" disabled={!areDistinct(names, partners)} onclick={rename}>
          {t("save")}
        </button>
      {/snippet}
    </Dialog>
  {/if}
{:else if reply}
  <Page title={ruleSetName(rules)} onback={() => router.back("score")}>
    <div role="alert"><Notice icon="warning" text={refusal(reply, rules) ?? ""} /></div>
    <SureButton code="sheet-delete" onsure={remove} />
  </Page>
{:else}
  <Starting />
{/if}

<style>
  .totals {
    display: flex;
    padding: 0.4em 0.25em 0.2em;
    border-radius: var(--radius);
    background: var(--marigold-pale);
    line-height: 1.15;
    text-align: center;
  }

  li {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    font-size: var(--text-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: var(--text-large);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--gap);
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
