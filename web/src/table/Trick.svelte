<!-- A trick's cards, each on the side of the seat that played it. It fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Card, Highlight, PlayView, TrickView } from "../../generated/protocol";
  import PlayingCard from "../art/PlayingCard.svelte";
  import { cardName, t } from "../text";
  import { EASING, mayMove, pace } from "./pace";
  import { about, placeOf, type Company } from "./places";
  import Stamp from "./Stamp.svelte";
  import { isPromoted } from "./trumps";

  interface Props {
    view: Company;
    trick: Pick<TrickView, "plays">;
    /** The cards that a hint speaks of. */
    named?: Card[];
    /** The seat whose card is shown to have won. */
    winner?: number;
    /** A cut that has just been made. */
    cut?: Highlight;
    /** Where a card flies in from, if it does. */
    from?: (play: PlayView) => DOMRect | undefined;
    /** Where the cards are being gathered to. */
    to?: DOMRect;
  }

  const { view, trick, named = [], winner, cut, from, to }: Props = $props();

  /** The transform that puts a card over a rectangle. */
  function over(card: HTMLElement, there: DOMRect): string {
    const here = card.getBoundingClientRect();
    const dx = there.x + there.width / 2 - here.x - here.width / 2;
    const dy = there.y + there.height / 2 - here.y - here.height / 2;
    return `translate(${dx}px, ${dy}px) scale(${there.width / here.width})`;
  }

  function flyIn(card: HTMLElement, play: PlayView): void {
    const origin = from?.(play);
    if (!origin || !mayMove()) return;
    const frames = { transform: [over(card, origin), "none"] };
    card.animate(frames, { duration: pace("fly"), easing: EASING });
  }

  function gather(card: HTMLElement): (() => void) | undefined {
    if (!to || !mayMove()) return;
    const frames = { transform: ["none", over(card, to)], opacity: [1, 1, 1, 0] };
    const flight = card.animate(frames, {
      duration: pace("gather"),
      easing: "ease-in",
      fill: "both",
    });
    return () => flight.cancel();
  }
</script>

<div class="trick">
  {#each trick.plays as play (play.card)}
    {const promoted = $derived(isPromoted(view.rules, play.card))}
    <div
      class={[
        "card",
        placeOf(view, play.seat),
        { won: winner === play.seat, lost: (winner ?? play.seat) !== play.seat },
        { named: named.includes(play.card) },
      ]}
      role="img"
      aria-label={t("played", { ...about(view, play.seat), card: cardName(play.card) })}
      aria-describedby={promoted ? "promoted-card" : undefined}
      {@attach (card) => untrack(() => flyIn(card, play))}
      {@attach gather}
    >
      <div class="face"><PlayingCard card={play.card} {promoted} named={false} /></div>
      {#if cut?.seats.includes(play.seat) && !to}<Stamp
          kind={cut.kind}
          game={view.rules.game}
        />{/if}
    </div>
  {/each}
</div>

<style>
  .trick {
    position: relative;
    height: 100%;
    container-type: size;
  }

  /* The cards overlap, in an order that leaves every corner index in view. */
  .card {
    --width: min(36cqw, 36cqh, var(--trick-card, 5.25em));
    --across: 0.82;
    --down: 0.64;
    --stamp-inset: auto 0 12%;
    --stamp-delay: calc(var(--fly) * 0.7);
    position: absolute;
    top: calc(50% + var(--width) * (var(--y, 0) * var(--down) - 0.7));
    left: calc(50% + var(--width) * (var(--x, 0) * var(--across) - 0.5));
    width: var(--width);
  }

  @container (min-aspect-ratio: 4 / 3) {
    .card {
      --width: min(30cqw, 42cqh, var(--trick-card, 5.25em));
      --across: 1.06;
      --down: 0.46;
    }
  }

  .left {
    --x: -1;
    --tilt: -5deg;
  }

  .top {
    --y: -1;
    --tilt: 2deg;
    z-index: 1;
  }

  .bottom {
    --y: 1;
    --tilt: -2deg;
    z-index: 2;
  }

  .right {
    --x: 1;
    --tilt: 5deg;
    z-index: 3;
  }

  .face {
    position: relative;
    border-radius: 9% / 6.5%;
    rotate: var(--tilt);
  }

  .face::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    opacity: 0;
    transition: opacity 0.2s var(--fly, 0s);
    content: "";
  }

  .named .face {
    box-shadow: 0 0 0 3px var(--named);
  }

  .won .face::after {
    box-shadow:
      0 0 0 0.2em var(--marigold),
      0 0 1.2em var(--marigold);
    opacity: 1;
  }

  .lost .face::after {
    background: var(--card-barred);
    opacity: 0.6;
  }
</style>
