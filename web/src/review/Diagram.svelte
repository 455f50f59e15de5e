<!-- A deal just after one of its moves: the hands around the trick. -->
<script lang="ts">
  import type { Move, MoveOutline, Outline, Suit } from "../../generated/protocol";
  import { shortLabel } from "../coach/notes";
  import { nameOf, placeOf } from "../table/places";
  import Trick from "../table/Trick.svelte";
  import { isPromoted, labelInSuit, suitIn } from "../table/trumps";
  import { cardName, isJoker, number, suitOf, SYMBOLS } from "../text";

  interface Props {
    outline: Outline;
    made: MoveOutline;
    open: boolean;
    better: Move | undefined;
  }

  const { outline, made, open, better }: Props = $props();
  const { rules } = $derived(outline);
</script>

<div class="diagram on-dark">
  <!-- The card just played or passed stays in its hand, marked, so that the choice can be seen. -->
  {#each made.hands as hand, seat (seat)}
    {const bid = $derived(made.bids[seat] ?? null)}
    <div class={["seat", placeOf(outline, seat), { moving: made.seat === seat }]}>
      <h3>
        <bdi>{nameOf(outline, seat)}</bdi>
        {#if bid !== null}<span>{number(made.won[seat] ?? 0)}/{shortLabel(bid)}</span>{/if}
      </h3>
      {#if open || seat === outline.seat}
        <div class="hand">
          {#each Object.entries(SYMBOLS) as [Suit, string][] as [suit, symbol] (suit)}
            <p style:color="var(--suit-{suit})">
              <span>{symbol}</span>
              {#each hand.filter((card) => suitIn(rules, card) === suit) as card (card)}
                <b
                  class={{
                    played: card === made.move,
                    better: card === better,
                    promoted: isPromoted(rules, card),
                  }}
                  style:color="var(--suit-{suitOf(card)})"
                  role={isJoker(card) ? "img" : undefined}
                  aria-label={isJoker(card) ? cardName(card) : undefined}
                >
                  {labelInSuit(rules, card)}
                </b>
              {/each}
            </p>
          {/each}
        </div>
      {/if}
    </div>
  {/each}
  <div class="trick">
    <Trick view={outline} trick={made.trick} winner={made.trick.winner ?? undefined} />
  </div>
</div>

<style>
  .diagram {
    display: grid;
    grid-template:
      "top top top" auto
      "left trick right" minmax(8.5em, auto)
      "bottom bottom bottom" auto / minmax(0, 1fr) minmax(0, 1.15fr) minmax(0, 1fr);
    gap: 0.25em;
    align-items: center;
    padding: 0.4em;
    border-radius: var(--radius);
    background: var(--peacock);
    font-size: 0.9375em;
    line-height: 1.15;
  }

  .trick {
    grid-area: trick;
    height: 100%;
  }

  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .top {
    grid-area: top;
  }

  .bottom {
    grid-area: bottom;
  }

  .top,
  .bottom {
    justify-self: center;
    max-width: 100%;
  }

  h3 {
    display: flex;
    gap: 0.4em;
    justify-content: center;
    font-size: 1em;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .moving h3 {
    color: var(--marigold-pale);
    text-decoration: underline;
  }

  .hand {
    padding: 0.25em 0.3em 0.1em;
    border-radius: 0.5em;
    background: var(--card);
  }

  :is(.top, .bottom) .hand,
  p {
    display: flex;
    flex-wrap: wrap;
  }

  :is(.top, .bottom) .hand {
    gap: 0 0.5em;
    justify-content: center;
  }

  /* A long suit runs on under its own ranks. */
  :is(.left, .right) p {
    padding-left: 0.85em;
  }

  :is(.left, .right) p span {
    width: 0.85em;
    margin-left: -0.85em;
  }

  b {
    padding: 0 0.11em;
    border-radius: 0.25em;
  }

  .promoted {
    text-decoration: underline 0.15em var(--marigold-deep);
  }

  .played,
  .better {
    margin-inline: 0.14em;
  }

  .played {
    background: var(--marigold-pale);
    box-shadow: 0 0 0 1px var(--ink);
  }

  .better {
    box-shadow: 0 0 0 2px var(--leaf);
  }
</style>
