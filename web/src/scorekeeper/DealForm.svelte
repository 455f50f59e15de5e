<!-- One deal: its calls and then its tricks, or both at once when it is being corrected. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { SheetDeal } from "../../generated/protocol";
  import { moveLabel } from "../coach/notes";
  import type { ScoreSheet } from "../storage/score-sheet";
  import { number, t } from "../text";
  import Steppers from "./Steppers.svelte";

  interface Props {
    sheet: ScoreSheet;
    index: number;
    bids: number[];
    oncalls?: (calls: number[] | null) => void;
    ondone: (deal: SheetDeal) => void;
  }

  const { sheet, index, bids, oncalls, ondone }: Props = $props();
  const { players } = $derived(sheet);
  const game = $derived(sheet.rules.game);
  const dealer = $derived((sheet.dealer + index) % 4);
  const order = $derived([1, 2, 3, 4].map((step) => (dealer + step) % 4));
  const range = $derived<[number, number]>([bids[0] ?? 0, bids.at(-1) ?? 0]);

  const past = untrack(() => sheet.deals[index]);
  const calls = $state(
    untrack(() => [
      ...(past?.calls ?? sheet.calls ?? order.map(() => Math.min(Math.max(2, range[0]), range[1]))),
    ]),
  );
  /** Undefined until set. Most players win what they called, so that is where each starts. */
  const counted = $state<(number | undefined)[]>(past ? [...past.won] : []);
  /** The last player who has not been counted is offered the tricks that are left. */
  const offered = $derived(order.findLast((seat) => counted[seat] === undefined));
  const won = $derived.by(() => {
    const given = calls.map((call, seat) => counted[seat] ?? (seat === offered ? 0 : call));
    const rest = Math.max(13 - given.reduce((a, b) => a + b), 0);
    return given.map((tricks, seat) => (seat === offered ? rest : tricks));
  });
  const tricks = $derived(won.reduce((a, b) => a + b));

  function note(seat: number): string {
    const promised = t("sheet-won.promised", { game, bid: moveLabel(calls[seat] ?? 0) });
    return seat === offered ? `${promised} · ${t("sheet-won.offered")}` : promised;
  }
</script>

<div class="stack">
  <p>
    {t("sheet-turn", {
      game,
      dealer: players[dealer] ?? "",
      first: players[(dealer + 1) % 4] ?? "",
    })}
  </p>
  {#if past || !sheet.calls}
    <h3>{t("sheet-calls", { game })}</h3>
    <Steppers
      {players}
      {order}
      {range}
      values={calls}
      label={(name) => t("sheet-calls.of", { game, name })}
      show={moveLabel}
      onchange={(seat, call) => (calls[seat] = call)}
    />
  {/if}
  {#if past || sheet.calls}
    <h3>{t("sheet-won")}</h3>
    <Steppers
      {players}
      {order}
      {note}
      range={[0, 13]}
      values={won}
      label={(name) => t("sheet-won.of", { name })}
      show={number}
      onchange={(seat, count) => (counted[seat] = count)}
    />
  {/if}
  <div class={["stack", { past }]}>
    {#if past || sheet.calls}
      <p role="status" class={["soft", { wrong: tricks !== 13 }]}>
        {t("sheet-won.sum", { tricks })}
      </p>
    {/if}
    <div class="buttons">
      {#if sheet.calls && !past}
        <button class="button" onclick={() => oncalls?.(null)}>
          {t("sheet-calls.change", { game })}
        </button>
      {/if}
      <!-- One button for both steps, so that the focus stays. -->
      <button
        class="button primary"
        disabled={!!(past || sheet.calls) && tricks !== 13}
        onclick={() => {
          if (past || sheet.calls) ondone({ calls: [...calls], won });
          else oncalls?.([...calls]);
        }}
      >
        {t(past ? "save" : sheet.calls ? "sheet-won.done" : "sheet-calls.done", {
          game,
        })}
      </button>
    </div>
  </div>
</div>

<style>
  h3 {
    font-size: 1em;
    line-height: 1;
  }

  /* A correction is longer than a small screen, and its button must stay in view. */
  .past {
    position: sticky;
    bottom: calc(-1 * var(--gutter));
    padding-block: 0.25em 0.6em;
    background: var(--paper);
  }

  .wrong {
    color: var(--red-ink);
    font-weight: 700;
  }
</style>
