<!-- The table just after one move of a deal, with every hand laid out around it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { DealOutline, Graded, MoveOutline } from "../../../generated/protocol";
  import PlayingCard from "../../art/PlayingCard.svelte";
  import { moveLabel } from "../../table/coach/notes";
  import Fact from "../../table/Fact.svelte";
  import Hand from "../../table/Hand.svelte";
  import { isCard } from "../../table/moves";
  import { nameOf, placeOf } from "../../table/places";
  import Seat from "../../table/Seat.svelte";
  import Trick from "../../table/Trick.svelte";
  import { isPromoted } from "../../table/trumps";
  import { cardName, list, t } from "../../text";
  import { isFault, type Reviewed } from "./findings.svelte";

  interface Props {
    outline: Reviewed;
    deal: DealOutline;
    made: MoveOutline;
    graded: Graded | undefined;
    /** Shows the hands that the reviewed player could not see. */
    open: boolean;
    /** For three corners of the table: `start`, `end` and `near` are their areas. */
    children: Snippet;
  }

  const { outline, deal, made, graded, open, children }: Props = $props();
  const { rules } = $derived(outline);
  const sofar = $derived(deal.moves.slice(0, deal.moves.indexOf(made) + 1));
  const seats = $derived(sofar.findLast((each) => each.seats)?.seats ?? []);
  const { dealer } = $derived(deal);
  const view = $derived({ ...outline, id: "", seats, dealer, to_move: made.seat, tracker: null });
  const card = $derived(isCard(made.move) ? made.move : undefined);
  const better = $derived(graded && isFault(graded) && isCard(graded.best) ? [graded.best] : []);
  const ignore = () => undefined;

  /** A reason speaks of its player's cards, so they are shown with it. */
  const isShown = (seat: number) =>
    open || (!seats[seat]?.face_down && (seat === outline.seat || (seat === made.seat && graded)));

  const opening = $derived(sofar.find(({ phase }) => phase === "playing") ?? made);

  /** A card that is on the table from the start is drawn before this is set. */
  let table: HTMLElement | undefined;
  const portrait = (seat: number) =>
    table?.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
</script>

<div class="deal-table on-dark" bind:this={table}>
  <div class="cloth">
    {#each seats as player, seat (seat)}
      {const place = $derived(placeOf(outline, seat))}
      {const held = $derived(made.hands[seat] ?? [])}
      {const cards = $derived(isShown(seat) ? held : [])}
      {const moves = $derived(seat === made.seat)}
      <div class={["player", place]} style:grid-area={place}><Seat {view} {seat} {player} /></div>
      <!-- The card just played or passed stays in its hand, raised, so that the choice is seen. -->
      <div
        class={["held", place]}
        style:grid-area="{place}-hand"
        role="img"
        aria-label={t("review-hand", {
          name: nameOf(outline, seat),
          cards: cards.length ? list(cards.map(cardName)) : held.length ? t("face-down") : "–",
        })}
      >
        <div inert aria-hidden="true">
          <Hand
            {rules}
            {cards}
            faceDown={held.length - cards.length}
            dealt={opening.hands[seat] ?? []}
            playable={moves ? made.legal.filter(isCard) : []}
            lifted={card}
            named={better}
            onlift={ignore}
            onplay={ignore}
            onbarred={ignore}
          />
        </div>
      </div>
    {/each}

    <div class="middle" role="group" aria-label={t("trick")}>
      {#if made.phase === "playing"}
        <Trick
          {view}
          trick={made.trick}
          winner={made.trick.winner ?? undefined}
          from={(play) => (play.card === card ? portrait(play.seat) : undefined)}
        />
      {:else if card}
        <i><PlayingCard {card} promoted={isPromoted(rules, card)} /></i>
      {:else}
        <b class={{ number: typeof made.move === "number" }}>{moveLabel(made.move)}</b>
      {/if}
    </div>
    <div class="led">
      {#if made.trick.led}<Fact
          suit={made.trick.led}
          text={t("led", { suit: made.trick.led })}
        />{/if}
    </div>
    {@render children()}
  </div>
</div>

<style>
  .deal-table {
    height: 100%;
    overflow: clip;
    container-type: size;
    -webkit-user-select: none;
    user-select: none;
  }

  .cloth {
    --face: 2.1em;
    --trick-card: 3.75em;
    display: grid;
    grid-template:
      "start top top top end" auto
      "top-hand top-hand top-hand top-hand top-hand" min(13cqh, 15cqw)
      ". . middle . ." minmax(0, 1fr)
      "left left middle right right" auto
      "left-hand left-hand middle right-hand right-hand" min(24cqh, 21cqw, 8em, 69cqh - 134px)
      ". . middle . ." minmax(0, 1fr)
      "bottom-hand bottom-hand bottom-hand bottom-hand bottom-hand" min(18cqh, 19cqw)
      "led bottom bottom bottom near" max(44px, 3em) / 22% 11% minmax(0, 1fr) 11% 22%;
    height: 100%;
    padding: 0.25em max(0.25em, 50cqw - 66cqh);
    background:
      url("../../art/mandala.svg") center / auto 60% no-repeat,
      radial-gradient(closest-corner, var(--felt) 30%, var(--felt-deep));
    font-size: clamp(13px, min(100cqw / 30, 100cqh / 34), 22px);
  }

  .player,
  .led {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  .led {
    grid-area: led;
    justify-content: start;
  }

  .held.bottom {
    margin-bottom: 0.3em;
  }

  .held div {
    height: 100%;
  }

  .middle {
    display: grid;
    grid-area: middle;
    align-self: center;
    height: min(100% - 0.6em, 14em);
    margin-inline: 0.4em;
    padding: 0.2em;
    border-radius: 2em;
    background: var(--shade);
  }

  .middle :is(b, i) {
    place-self: center;
  }

  i {
    width: 3.5em;
  }

  b {
    min-width: 2em;
    padding: 0.45em 0.5em 0.25em;
    border-radius: 0.6em;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    line-height: 1.1;
    text-align: center;
  }

  .number {
    font-size: 1.75em;
  }

  @container (max-width: 30rem) {
    .left,
    .right {
      --details: none;
      --face: 1.75em;
    }
  }
</style>
