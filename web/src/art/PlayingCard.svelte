<!-- A card as wide as its parent. The large corner index is all that an overlapped card shows. -->
<script lang="ts">
  import type { Card } from "../../generated/protocol";
  import { cardName, isJoker, rankLabel, suitOf } from "../text";
  import { deckOf, type Deck } from "./decks.svelte";
  import Joker from "./Joker.svelte";

  interface Props {
    card: Card;
    /** False where the parent already names the card. */
    named?: boolean;
    /** Leaves out the picture, of which only a sliver would show. */
    corner?: boolean;
    /**
     * Marks a deuce that ranks as a high trump. A parent that names the card describes it too,
     * with `aria-describedby="promoted-card"`.
     */
    promoted?: boolean;
    /** In place of the player's own. */
    deck?: Deck;
  }

  const { card, named = true, corner = false, promoted = false, deck }: Props = $props();
  const Classic = $derived(deckOf(deck)?.Face);
  const rank = $derived(rankLabel(card));
  const suit = $derived(suitOf(card));
</script>

<svg
  viewBox="0 0 100 140"
  style:fill="var(--suit-{suit})"
  role={named ? "img" : undefined}
  aria-label={named ? cardName(card) : undefined}
  aria-describedby={named && promoted ? "promoted-card" : undefined}
  aria-hidden={!named}
>
  <rect x="0.5" y="0.5" width="99" height="139" rx="9" />
  {#if isJoker(card)}
    <Joker big={card === "BJ"} {corner} />
  {:else if Classic && !promoted}
    <Classic {rank} {suit} {corner} />
  {:else}
    {#if promoted}
      <use href="#banner" fill="#ffd877" />
      <text x="21.5" y="32" class="promoted">{rank}</text>
      <use href="#suit-{suit}" x="11.5" y="35" width="20" height="20" />
      <use href="#promotion" x="7.5" y="56" width="28" height="28" />
    {:else}
      <text x={rank === "10" ? 5 : 24} y="41" class={{ ten: rank === "10" }}>{rank}</text>
      <use href="#suit-{suit}" x="8" y="47" width="30" height="30" />
    {/if}
    {#if !corner && "JQK".includes(rank)}
      <use href="#court-{rank}" x="33" y="44" width="62" height="91" />
    {:else if !corner}
      <use href="#suit-{suit}" x="36" y="76" width="57" height="57" />
      {#if rank === "A"}
        <path d="M62 94h5v3h3v3h3v5h-3v3h-3v3h-5v-3h-3v-3h-3v-5h3v-3h3z" />
      {/if}
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9% / 6.5%;
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.35);
  }

  rect {
    fill: var(--card);
    stroke: var(--card-edge);
  }

  text {
    font: 700 52px var(--font);
    text-anchor: middle;
  }

  .ten {
    letter-spacing: -3px;
    text-anchor: start;
  }

  .promoted {
    font-size: 42px;
  }

  path {
    fill: var(--marigold);
  }
</style>
