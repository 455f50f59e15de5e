<!--
  The player's cards. One tap plays a card that is a full target; a narrower one is lifted by one
  tap and played by a second. Any can be dragged to the table. A mouse or the keyboard plays a card
  at once, and points at it by resting on it.
-->
<script lang="ts">
  import { tick, untrack } from "svelte";

  import type { Card, RulesView } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import PlayingCard from "../art/PlayingCard.svelte";
  import type { Note } from "./coach/notes";
  import { settings } from "../storage/settings.svelte";
  import { cardName, t } from "../text";
  import { focusAtRest } from "../ui/presses";
  import FaceDown from "./FaceDown.svelte";
  import { layOut, type Spot } from "./hand-layout";
  import { suitRuns } from "./hand-order";
  import { focusIsFree, hasMovedFocus, isDeliberate, moveFocus } from "./keys";
  import { isPromoted, suitIn } from "./trumps";

  /** A pointer that travels further than this many pixels has not tapped. */
  const TAP_SLOP = 10;
  /** A mouse that leaves a card sooner than this was only passing. */
  const REST_MS = 250;

  interface Props {
    rules: RulesView;
    cards: Card[];
    /** How many lie face down instead. */
    faceDown: number;
    /** With those that have been played, so that each card keeps its row. */
    dealt: Card[];
    playable: Card[];
    lifted: Card | undefined;
    hinted?: Card;
    /** The cards that a hint speaks of, what it notes on some, and those that the tracker crowns. */
    named: Card[];
    notes?: Record<Card, Note | undefined>;
    tops?: Card[];
    /** The cards that the partner has passed, and who that is. */
    received?: Card[];
    partner?: string;
    dealing?: boolean;
    /** Whether the turn has come by an undo. */
    undone?: boolean;
    /** Even with one-tap play, a finger first lifts any card but the hinted one. */
    liftsFirst?: boolean;
    onlift: (card: Card) => void;
    onpoint?: (card: Card | undefined) => void;
    onplay: (card: Card) => void;
    onbarred: (card: Card) => void;
  }

  const { rules, cards, faceDown, dealt, playable, lifted, hinted, dealing, ...more }: Props =
    $props();
  const { named, notes = {}, tops = [], received = [], partner = "", liftsFirst } = $derived(more);
  const { undone, onlift, onpoint, onplay, onbarred } = $derived(more);
  const suitOf = (card: Card) => suitIn(rules, card);

  let box: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  const runs = $derived(suitRuns(dealt, suitOf, settings));
  const { cardWidth, spots } = $derived(
    layOut(runs, width ? cards : [], { width, height }, suitOf),
  );

  let drag = $state.raw<{ card: Card; dx: number; dy: number }>();
  let press = { x: 0, y: 0, pointer: -1, mouse: false, travelled: false };

  const first = $derived(spots.find(({ card }) => playable.includes(card))?.card);
  const tabStop = $derived(lifted ?? first ?? spots[0]?.card);

  const button = (card: Card) => box?.querySelector<HTMLElement>(`[data-card="${card}"]`);

  /** Where a card is drawn now, for it to fly from. */
  export const rectOf = (card: Card) => button(card)?.firstElementChild?.getBoundingClientRect();

  $effect(() => {
    const card = hinted ?? first;
    if (!card || !(hinted || focusIsFree())) return;
    // Enter has just pressed Hint or Undo, and a second Enter must not play the card.
    const waits = hinted || untrack(() => undone);
    // The first cards are drawn only after the hand has been measured, which is after this runs.
    void tick().then(() => {
      const target = button(card);
      if (target && waits) focusAtRest(target);
      else target?.focus({ preventScroll: true });
    });
  });

  function down(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!event.isPrimary || event.button !== 0) return;
    const mouse = event.pointerType === "mouse";
    press = {
      x: event.clientX,
      y: event.clientY,
      pointer: event.pointerId,
      mouse,
      travelled: false,
    };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent, card: Card): void {
    if (event.pointerId !== press.pointer) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.travelled ||= Math.hypot(dx, dy) > TAP_SLOP;
    if (press.travelled && playable.includes(card)) drag = { card, dx, dy };
  }

  function up(event: PointerEvent, card: Card): void {
    if (event.pointerId !== press.pointer) return;
    const leftTheHand = event.clientY < box.getBoundingClientRect().top;
    if (event.type === "pointerup" && press.travelled) {
      if (!playable.includes(card)) onbarred(card);
      else if (leftTheHand && press.y - event.clientY > 0.8 * cardWidth) onplay(card);
      else onlift(card);
    }
    press.pointer = -1;
    drag = undefined;
  }

  let resting: ReturnType<typeof setTimeout> | undefined;
  function hover(event: PointerEvent, card: Card | undefined): void {
    clearTimeout(resting);
    if (event.pointerType === "mouse") resting = setTimeout(() => onpoint?.(card), REST_MS);
  }

  function click(event: MouseEvent, { card, narrow }: Spot): void {
    const deliberate = isDeliberate(event);
    if (press.travelled && !deliberate) return;
    const oneTap = settings.oneTap && !narrow && (!liftsFirst || card === hinted);
    if (!playable.includes(card)) onbarred(card);
    else if (deliberate || press.mouse || oneTap || lifted === card) onplay(card);
    else onlift(card);
  }
</script>

<div
  class={["hand", { dealing }]}
  role="group"
  aria-label={t("your-hand")}
  tabindex="-1"
  data-moves
  style:--card-width="{cardWidth}px"
  style:--middle="{(width - cardWidth) / 2}px"
  bind:this={box}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if faceDown && width}<FaceDown count={faceDown} />{/if}
  {#each spots as spot, order (spot.card)}
    {const { card, x, y, topmost, covered } = $derived(spot)}
    {const can = $derived(playable.includes(card))}
    {const held = $derived(drag?.card === card ? drag : undefined)}
    {const promoted = $derived(isPromoted(rules, card))}
    {const hasNote = $derived(notes[card] || received.includes(card) || tops.includes(card))}
    <button
      data-card={card}
      aria-label={cardName(card)}
      aria-describedby={[promoted && "promoted-card", hasNote && `note-${card}`]
        .filter(Boolean)
        .join(" ") || undefined}
      aria-disabled={!can}
      tabindex={card === tabStop ? 0 : -1}
      data-stop={card === tabStop || undefined}
      class={{
        playable: can,
        barred: !can && playable.length > 0,
        lifted: card === lifted,
        hinted: card === hinted,
        named: named.includes(card),
        held,
        topmost,
        fresh: received.includes(card),
      }}
      style:translate="{x + (held?.dx ?? 0)}px {y + (held?.dy ?? 0)}px"
      style:--order={order}
      onpointerdown={down}
      onpointermove={(event) => move(event, card)}
      onpointerup={(event) => up(event, card)}
      onpointercancel={(event) => up(event, card)}
      onclick={(event) => click(event, spot)}
      onpointerenter={(event) => hover(event, card)}
      onpointerleave={(event) => hover(event, undefined)}
      onkeydown={moveFocus}
      onkeyup={(event) => hasMovedFocus(event) && onpoint?.(card)}
    >
      <span>
        <PlayingCard {card} {promoted} named={false} corner={covered && !held} />
        {#if notes[card]}
          <i
            id="note-{card}"
            role="img"
            aria-label={notes[card].spoken}
            data-note={notes[card].short}
          ></i>
        {:else if received.includes(card)}
          <i
            id="note-{card}"
            class="received"
            role="img"
            aria-label={t("passed-cards.mark", { name: partner })}
          >
            <Icon name="plus" />
          </i>
        {:else if tops.includes(card)}
          <i id="note-{card}" class="top" role="img" aria-label={t("tracker-top")}>
            <Icon name="crown" />
          </i>
        {/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    height: calc(100% + var(--sunk, 0em));
  }

  /* The button stays put while its face rises, so that a second tap lands on the same card. */
  button {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--card-width);
    outline: none;
    transition: translate 0.22s var(--ease);
    touch-action: none;
    will-change: translate;
  }

  span {
    position: relative;
    display: block;
    border-radius: 9% / 6.5%;
    transition: translate 0.12s var(--ease);
  }

  span::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--card-barred);
    opacity: 0;
    transition: opacity 0.15s;
    content: "";
  }

  .barred span::after {
    opacity: 1;
  }

  .playable span {
    translate: 0 -4%;
  }

  /* A note keeps clear of every corner: it lies at a card's foot, or above one with room there. */
  i {
    --icon: 1.15em;
    position: absolute;
    bottom: 0.2em;
    left: 0.15em;
    z-index: 1;
    display: flex;
    width: min-content;
    padding: 0.2em 0.3em 0.05em;
    border-radius: 0.6em;
    background: var(--night-raised);
    font-size: max(11px, 0.75em);
    font-style: normal;
    font-weight: 700;
    line-height: 0.9;
    text-align: center;
    pointer-events: none;
  }

  .topmost i {
    bottom: calc(100% - 0.3em);
    left: 0;
    font-size: max(11px, 0.6875em);
    white-space: nowrap;
  }

  i::after {
    content: attr(data-note);
  }

  .top {
    padding-block: 0.05em;
    background: var(--marigold);
    color: var(--ink);
  }

  .received {
    padding: 0.1em;
    border-radius: 50%;
    background: var(--leaf-bright);
    color: var(--ink);
  }

  .fresh span {
    box-shadow: 0 0 0 3px var(--leaf-bright);
  }

  .named span {
    box-shadow: 0 0 0 3px var(--named);
  }

  .lifted span,
  .hinted span {
    box-shadow: 0 0 0 3px var(--marigold);
    translate: 0 -12%;
  }

  button:focus-visible span {
    outline: 3px solid var(--focus);
  }

  .held {
    z-index: 1;
    transition: none;
  }

  .dealing button {
    animation: deal calc(var(--deal) * 0.4) calc(var(--deal) * var(--order) / 22) var(--ease)
      backwards;
  }

  @media (hover: hover) {
    .playable:hover span {
      translate: 0 -12%;
    }
  }

  @keyframes deal {
    from {
      opacity: 0;
      scale: 0.5;
      translate: var(--middle) -40dvh;
    }

    30% {
      opacity: 1;
    }
  }
</style>
