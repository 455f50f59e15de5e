<!-- An open score sheet: the deal being played, the deals so far, and what can be done with them. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { SheetDeal, Tallied } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import type { ScoreSheet } from "../storage/score-sheet";
  import Starting from "../device/Starting.svelte";
  import { safety } from "../storage/safety.svelte";
  import { shareFile } from "../files";
  import { dayOf } from "../learn/days";
  import { router } from "../router.svelte";
  import AllDeals from "../scores/AllDeals.svelte";
  import Bags from "../scores/Bags.svelte";
  import Ranking from "../scores/Ranking.svelte";
  import type { RuleSet } from "../rules/rule-set";
  import { ruleSetName } from "../setup/rule-words";
  import RulesDialog from "../setup/RulesDialog.svelte";
  import { sideName } from "../table/places";
  import { number, say, t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import LineChart from "../ui/LineChart.svelte";
  import Notice from "../ui/Notice.svelte";
  import Page from "../ui/Page.svelte";
  import SureButton from "../ui/SureButton.svelte";
  import DealForm from "./DealForm.svelte";
  import FirstDealer from "./FirstDealer.svelte";
  import Names, { areDistinct, filled } from "./Names.svelte";
  import { drawSheet } from "./picture";
  import { deleteSheet, readSheet, writeSheet } from "../storage/sheets";
  import { tally } from "./sums";

  const { stored }: { stored: ScoreSheet } = $props();
  let sheet = $state.raw(untrack(() => stored));
  let sums = $state.raw<Tallied>();
  let dialog = $state<number | "rename" | "rules">();
  /** Counts the changes after which the form of the present deal must start afresh. */
  let resets = $state(0);
  let playsOn = $state(false);
  let heading = $state<HTMLElement>();
  let names = $state<string[]>([]);
  let dealer = $state(0);

  const view = $derived(
    sums && { ...sums, seat: null, seats: sheet.players.map((name) => ({ name, bot: null })) },
  );
  const sides = $derived(sums?.sheet.at(-1)?.sides ?? []);
  const fileName = $derived(`hukum-${dayOf(new Date(sheet.updated))}`);

  $effect(() => void tally(sheet).then((reply) => reply.type === "tallied" && (sums = reply)));

  function change(changes: Partial<ScoreSheet>): void {
    const seen = sheet.updated;
    const changed = { ...sheet, ...changes, updated: Math.max(Date.now(), sheet.updated + 1) };
    dialog = undefined;
    sheet = changed;
    void writeSheet(changed, seen).then((kept) => kept !== changed && takeUp(kept));
  }

  function takeUp(theirs: ScoreSheet): void {
    sheet = theirs;
    resets++;
  }

  function score(deal: SheetDeal): void {
    change({ deals: [...sheet.deals, deal], calls: null });
    playsOn = false;
    heading?.focus();
    scrollTo(0, 0);
  }

  /** Every deal so far is scored again. Calls that are in stay so, if the new rules allow them. */
  async function changeRules(rules: RuleSet): Promise<string | undefined> {
    const reply = await tally({ ...sheet, rules });
    if (reply.type === "fault") return say(reply.reason, String);
    if (reply.type !== "tallied") return t("rejected");
    const calls = sheet.calls?.every((call) => reply.bids.includes(call)) ? sheet.calls : null;
    change({ rules, calls });
    sums = reply;
    resets++;
    return undefined;
  }

  /** Another tab may have written to this sheet while this one was out of sight. */
  async function catchUp(): Promise<void> {
    const latest = await readSheet(sheet.id);
    if (latest && latest.updated > sheet.updated) takeUp(latest);
  }

  async function remove(): Promise<void> {
    await deleteSheet(sheet.id);
    router.back("score");
  }
</script>

<svelte:window onfocus={catchUp} />

{#if view}
  {const { rules, bids, over, csv } = $derived(view)}
  <Page title={ruleSetName(rules)} onback={() => router.back("score")}>
    {#if !safety.saving}<Notice icon="warning" text={t("not-saving.detail")} />{/if}
    {#if view.remark && !playsOn}<p role="status"><b>{say(view.remark, String)}</b></p>{/if}
    {#if over && !playsOn && !sheet.calls}
      <section class="stack">
        <h2>{t("ranking")}</h2>
        <Ranking {view} />
        <button class="button" onclick={() => (playsOn = true)}>{t("sheet-play-on")}</button>
      </section>
    {:else}
      <section class="stack">
        {#if sides.length}
          <ul class="totals" aria-live="polite" aria-atomic="true" aria-label={t("sheet-chart")}>
            {#each sides as { seats, total, bags } (seats[0])}
              <li>
                <bdi>{sideName(view, seats)}</bdi> <b>{number(total)}</b><Bags {rules} {bags} />
              </li>
            {/each}
          </ul>
        {/if}
        <h2 tabindex="-1" bind:this={heading}>
          {t("deal-scored", { deal: sheet.deals.length + 1 })}
        </h2>
        {#key `${sheet.deals.length} ${resets}`}
          <DealForm
            {sheet}
            {bids}
            index={sheet.deals.length}
            oncalls={(calls) => change({ calls })}
            ondone={score}
          />
        {/key}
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
                await drawSheet(view, `${t("app-name")} · ${ruleSetName(rules)}`),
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
        onclick={() => ([names, dealer, dialog] = [[...sheet.players], sheet.dealer, "rename"])}
      >
        {t("sheet-rename")}
      </button>
      <button class="button" onclick={() => (dialog = "rules")}>{t("change-rules")}</button>
    </div>
    <SureButton code="sheet-delete" onsure={remove} />
  </Page>

  {#if typeof dialog === "number"}
    {const index = $derived(dialog)}
    <Dialog title={t("sheet-correct", { deal: index + 1 })} onclose={() => (dialog = undefined)}>
      <div class="stack">
        <DealForm
          {sheet}
          {bids}
          {index}
          ondone={(deal) => change({ deals: sheet.deals.with(index, deal) })}
        />
        <SureButton
          code="sheet-remove-deal"
          onsure={() => change({ deals: sheet.deals.toSpliced(index, 1) })}
        />
      </div>
    </Dialog>
  {:else if dialog === "rules"}
    <RulesDialog rules={sheet.rules} onsave={changeRules} onclose={() => (dialog = undefined)} />
  {:else if dialog === "rename"}
    {const rename = () => change({ players: filled(names), dealer })}
    <Dialog title={t("sheet-rename")} onclose={() => (dialog = undefined)}>
      <div class="stack">
        <Names bind:names partners={rules.values.teams === "partners"} onenter={rename} />
        <FirstDealer {names} bind:dealer />
      </div>
      {#snippet action()}
        <button class="button primary" disabled={!areDistinct(names)} onclick={rename}>
          {t("save")}
        </button>
      {/snippet}
    </Dialog>
  {/if}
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

  h2 {
    font-size: var(--text-large);
  }
</style>
