<!-- A tap picks a number and another button makes the bid, so that a slip costs nothing. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import type { Note } from "./coach/notes";
  import { number, t } from "../text";
  import { focusAtRest } from "../ui/presses";
  import BidsSoFar from "./BidsSoFar.svelte";
  import { focusIsFree, hasMovedFocus, isDeliberate, moveFocus } from "./keys";

  interface Props {
    view: TableView;
    hinted: number | undefined;
    /** A hint's chance of making each bid near its own. */
    notes: Record<number, Note | undefined>;
    onbid: (bid: number) => void;
    /** Of any number that is tapped, so that the table can say why one is barred. */
    ontouch: (bid: number) => void;
    /** Of a number that the keyboard has come to. */
    onpoint: (bid: number) => void;
  }

  const { view, hinted, notes, onbid, ontouch, onpoint }: Props = $props();
  const { game, bids } = $derived(view.rules);
  const legal = $derived(bids.filter((bid) => view.legal.includes(bid)));
  const only = $derived(legal.length === 1 ? legal[0] : undefined);
  let panel: HTMLElement;
  let picked = $derived(hinted ?? only);

  // Unasked, the panel takes the focus and no bid does: a stray Enter must not bid nil.
  $effect(() => {
    const button = panel.querySelectorAll("button")[bids.indexOf(hinted ?? -1)];
    if (button) focusAtRest(button);
    else if (focusIsFree()) panel.focus({ preventScroll: true });
  });

  function press(event: MouseEvent, bid: number): void {
    ontouch(bid);
    if (!legal.includes(bid)) picked = only;
    else if (isDeliberate(event)) onbid(bid);
    else picked = bid;
  }
</script>

<div
  class="table-pad bids"
  role="toolbar"
  tabindex="-1"
  aria-label={t("your-bid", { game })}
  data-moves
  bind:this={panel}
>
  <div class="numbers" style:--columns={bids.length > 7 ? Math.ceil(bids.length / 2) : bids.length}>
    {#each bids as bid (bid)}
      <button
        aria-label={t("bid", { game, bid })}
        aria-describedby={notes[bid] && `note-${bid}`}
        aria-disabled={!legal.includes(bid)}
        data-stop={bid === (picked ?? legal[0]) || undefined}
        data-note={notes[bid]?.short}
        class={{ picked: bid === picked }}
        onclick={(event) => press(event, bid)}
        onkeydown={moveFocus}
        onkeyup={(event) => hasMovedFocus(event) && onpoint(bid)}
      >
        <span class={{ nil: !bid }}>{bid ? number(bid) : t("nil")}</span>
      </button>
      {#if notes[bid]}<i id="note-{bid}" hidden>{notes[bid].spoken}</i>{/if}
    {/each}
  </div>
  <div class="foot">
    <BidsSoFar {view} {picked} />
    <button
      class="button primary"
      disabled={picked === undefined}
      onclick={() => picked !== undefined && onbid(picked)}
    >
      {picked === undefined ? t("confirm-none") : t("confirm", { bid: picked })}
    </button>
  </div>
</div>

<style>
  .foot {
    display: flex;
    align-items: center;
  }

  .foot .button {
    flex: 1;
    padding-inline: 0.3em;
  }

  .numbers {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1px;
  }

  .numbers button {
    height: var(--target);
    border: 1px solid var(--paper-line);
    border-radius: 0.6em;
    outline-offset: -3px;
    background: var(--paper-raised);
    font-weight: 700;
  }

  span {
    display: block;
    font-size: 1.4em;
    line-height: 1;
  }

  .nil {
    font-size: 1.15em;
    line-height: 1.22;
  }

  [data-note]::after {
    content: attr(data-note);
    display: block;
    font-size: var(--least-text);
    line-height: 0.9;
  }

  .numbers [aria-disabled="true"] {
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
    opacity: 0.6;
  }

  .numbers .picked {
    --focus: var(--marigold);
    border-color: transparent;
    background: var(--sindoor);
    color: var(--on-dark);
  }

  .button:disabled {
    background: var(--paper-line);
    color: var(--ink-soft);
    opacity: 1;
  }

  /* Where height is short, the button stands beside the numbers. */
  @media (orientation: landscape) and (max-height: 480px) {
    .bids {
      grid-template-columns: auto minmax(0, 8.5em);
      padding-bottom: 0.25em;
    }

    .numbers {
      grid-template-columns: repeat(var(--columns), max(44px, 2.75em));
    }

    .foot {
      --so-far: none;
      flex-direction: column;
      align-items: stretch;
      padding-bottom: 0.2em;
    }
  }
</style>
