<!-- A deal that has been scored, with each player's call beside their tricks. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { ArchiveReply, Call, SheetDeal, Tallied } from "../../../generated/protocol";
  import { moveLabel } from "../../table/coach/notes";
  import type { ScoreSheet } from "../../storage/score-sheet";
  import { number, t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import Switch from "../../ui/Switch.svelte";
  import {
    callingOrder,
    choicesFor,
    figureCount,
    sum,
    tricksSoFar,
    upTo,
    usualCalls,
  } from "./entering";
  import Stepper from "./Stepper.svelte";
  import { judge, refusal } from "./sums";
  import { namesFor, tricksWords } from "./words";

  interface Props {
    sheet: ScoreSheet;
    sums: Tallied;
    index: number;
    onchange: (deals: ScoreSheet["deals"]) => void;
    onclose: () => void;
  }

  const { sheet, sums, index, onchange, onclose }: Props = $props();
  const { game } = $derived(sheet.rules);
  const past = untrack(() => sheet.deals[index]);
  const isWritten = !past || "points" in past;
  let deal = $state.raw(isWritten ? untrack(() => usual(figureCount(sheet, sums))) : past);
  const { calls, won } = $derived(deal);
  const names = $derived(namesFor(sheet.players, calls.length));

  const judging = $derived(judge(sheet, calls, index));
  let verdict = $state.raw<ArchiveReply>();
  $effect(() => void judging.then((reply) => (verdict = reply)));
  const barred = $derived(refusal(verdict, sheet.rules));
  const isWrong = $derived(!!barred || sum(won) !== sums.tricks);

  function usual(count: number): SheetDeal {
    const calls: Call[] = usualCalls(count, sums);
    return { calls, won: tricksSoFar(calls, [], upTo(count - 1), sums.tricks).won };
  }

  async function save(): Promise<void> {
    const [judged, reply] = [deal, await judging];
    if (reply.type === "called") onchange(sheet.deals.with(index, judged));
  }
</script>

<Dialog title={t("sheet-correct", { deal: index + 1 })} {onclose}>
  <div class="stack">
    {#if isWritten}<p class="soft">{t("sheet-correct.written")}</p>{/if}
    <div class="figures">
      <h3>{t("sheet-calls", { game })}</h3>
      <h3>{t("sheet-won")}</h3>
      {#each callingOrder(calls.length, sheet.dealer + index) as at (at)}
        {const name = $derived(names[at] ?? "")}
        {const [called, taken] = $derived([
          t("sheet-calls.of", { game, name }),
          t("sheet-won.of", { name }),
        ] as const)}
        <bdi>{name}</bdi>
        <div role="group" aria-label={called}>
          <Stepper
            label={called}
            value={calls[at] ?? 0}
            choices={choicesFor(calls.length, sums)[at] ?? []}
            show={moveLabel}
            onchange={(call) => (deal = { calls: calls.with(at, call), won })}
          />
        </div>
        <div role="group" aria-label={taken}>
          <Stepper
            label={taken}
            value={won[at] ?? 0}
            choices={upTo(sums.tricks)}
            show={number}
            onchange={(tricks) => (deal = { calls, won: won.with(at, tricks) })}
          />
        </div>
      {/each}
    </div>
    {#if sums.side_calls.length}
      <Switch
        label={t("sheet-by-side")}
        bind:checked={() => calls.length === 2, (is) => (deal = usual(is ? 2 : 4))}
      />
    {/if}
    <SureButton code="sheet-remove-deal" onsure={() => onchange(sheet.deals.toSpliced(index, 1))} />
  </div>
  {#snippet action()}
    <p role="status" class={["soft", { wrong: isWrong }]}>
      {barred ?? tricksWords(sum(won), sums.tricks)}
    </p>
    <button class="button primary" disabled={isWrong} onclick={save}>{t("save")}</button>
  {/snippet}
</Dialog>

<style>
  .figures {
    --step-width: var(--target);
    --step-height: var(--target);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 0.5em;
    line-height: 1.15;
  }

  h3 {
    font-size: 1em;
    text-align: center;
  }

  bdi {
    grid-column: 1 / -1;
    overflow: hidden;
    padding-top: 0.15em;
    font-size: var(--text-small);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [role="group"] {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .wrong {
    color: var(--red-ink);
    font-weight: 700;
  }
</style>
