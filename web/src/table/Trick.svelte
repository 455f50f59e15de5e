<!-- A trick's cards, each on the side of the seat that played it. It fills its parent. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Card, PlayView, TrickView } from "../../generated/protocol";
  import PlayingCard from "../art/PlayingCard.svelte";
  import { cardName, t } from "../text";
  import { EASING, mayMove, pace } from "./pace";
  import { about, placeOf, type Company } from "./places";
  import { isPromoted } from "./trumps";

  interface Props {
    view: Company;
    trick: Pick<TrickView, "plays">;
    /** The cards that a hint speaks of. */
    named?: Card[];
    /** The seat whose card is shown to have won. */
    winner?: number;
    /** Where a card flies in from, if it does. */
    from?: (play: PlayView) => DOMRect | undefined;
    /** Where the cards are being gathered to. */
    to?: DOMRect;
  }

  const { view, trick, named = [], winner, from, to }: Props = $props();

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
        { won: winner === play.seat, named: named.includes(play.card) },
      ]}
      role="img"
      aria-label={t("played", { ...about(view, play.seat), card: cardName(play.card) })}
      aria-describedby={promoted ? "promoted-card" : undefined}
      {@attach (card) => untrack(() => flyIn(card, play))}
      {@attach gather}
    >
      <PlayingCard card={play.card} {promoted} named={false} />
    </div>
  {/each}
</div>

<style>
  .trick {
    position: relative;
    height: 100%;
    container-type: size;
  }

  .card {
    --width: min(31.5cqw, 33.5cqh, var(--trick-card, 5.25em));
    position: absolute;
    top: calc(50% + var(--width) * (var(--y, 0) * 0.735 - 0.7));
    left: calc(50% + var(--width) * (var(--x, 0) * 1.06 - 0.5));
    width: var(--width);
    border-radius: 9% / 6.5%;
    transition: box-shadow 0.2s var(--fly, 0s);
  }

  .top {
    --y: -1;
  }

  .bottom {
    --y: 1;
  }

  .left {
    --x: -1;
  }

  .right {
    --x: 1;
  }

  .named {
    box-shadow: 0 0 0 3px var(--named);
  }

  .won {
    z-index: 1;
    box-shadow:
      0 0 0 0.2em var(--marigold),
      0 0 1.2em var(--marigold);
  }
</style>
