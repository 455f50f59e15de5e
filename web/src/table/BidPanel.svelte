<!-- A tap picks a number and another button makes the bid, so that a slip costs nothing. -->
<script lang="ts">
  import type { Game } from "../../generated/protocol";
  import { number, t } from "../text";
  import { focusIsFree, isDeliberate, moveFocus } from "./keys";

  interface Props {
    game: Game;
    bids: number[];
    hinted: number | undefined;
    /** A hint's chance of making each bid near its own. */
    notes: Record<number, string | undefined>;
    onbid: (bid: number) => void;
  }

  const { game, bids, hinted, notes, onbid }: Props = $props();
  let panel: HTMLElement;
  let picked = $derived(hinted);

  const button = (bid?: number) =>
    panel.querySelectorAll("button")[bids.indexOf(bid ?? bids[0] ?? 0)];

  // Unasked, the panel takes the focus and no bid does: a stray Enter must not bid nil.
  $effect(() => {
    if (hinted !== undefined) button(hinted)?.focus({ preventScroll: true });
    else if (focusIsFree()) panel.focus({ preventScroll: true });
  });

  function enter(event: KeyboardEvent): void {
    if (event.target === panel && event.key.startsWith("Arrow")) button(picked)?.focus();
  }
</script>

<div
  class="bids"
  role="toolbar"
  tabindex="-1"
  onkeydown={enter}
  aria-label={t("your-bid", { game })}
  data-moves
  bind:this={panel}
>
  <div class="numbers" style:--columns={bids.length > 7 ? Math.ceil(bids.length / 2) : bids.length}>
    {#each bids as bid (bid)}
      <button
        aria-label={t("bid", { game, bid })}
        aria-describedby={notes[bid] && `note-${bid}`}
        data-note={notes[bid]}
        class={{ picked: bid === picked }}
        onclick={(event) => (isDeliberate(event) ? onbid(bid) : (picked = bid))}
        onkeydown={moveFocus}
      >
        <span class={{ nil: !bid }}>{bid ? number(bid) : t("nil")}</span>
      </button>
      {#if notes[bid]}<i id="note-{bid}" hidden>{notes[bid]}</i>{/if}
    {/each}
  </div>
  <button
    class="button primary"
    disabled={picked === undefined}
    onclick={() => picked !== undefined && onbid(picked)}
  >
    {picked === undefined ? t("confirm-none") : t("confirm", { bid: picked })}
  </button>
</div>

<style>
  .bids {
    --focus: var(--peacock);
    display: grid;
    gap: 0.3em;
    padding: 0.25em 0.25em 0.45em;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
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
    font-size: 0.75em;
    line-height: 0.9;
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
</style>
