<!-- For a screen reader: each bid and card as it is shown, and the table read out on request. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Suit, TableEvent, TableView } from "../../generated/protocol";
  import { cardName, list, number, SYMBOLS, t } from "../text";
  import { exchangeWords, partnerName } from "./exchange";
  import { about, nameOf, sideName } from "./places";
  import type { Playback } from "./playback.svelte";
  import { nameInSuit, suitIn } from "./trumps";

  const { playback, view }: { playback: Playback; view: TableView } = $props();
  const SUITS = Object.keys(SYMBOLS) as Suit[];
  const isFaceDown = $derived(view.seats[view.seat ?? -1]?.face_down);

  const played = (seat: number, card: string) =>
    t("played", { ...about(view, seat), card: cardName(card) });

  function tell(event: TableEvent): string {
    if (event.type === "played") return played(event.seat, event.card);
    if (event.type === "looked") return t("spoken-looked", about(view, event.seat));
    if (event.type === "bid") {
      const code = view.seats[event.seat]?.blind ? "spoken-blind" : "spoken-bid";
      return t(code, { ...about(view, event.seat), bid: event.bid });
    }
    if (event.type === "passed") {
      const partner = partnerName(view, event.seat);
      return t("spoken-passed", { ...about(view, event.seat), partner });
    }
    if (event.type === "thrown-in") return t("thrown-in.why", { least: event.least });
    return t("spoken-dealt", { deal: view.deal, name: nameOf(view, view.dealer) });
  }

  function suit(suit: Suit): string {
    if (isFaceDown) return t("face-down.hand");
    const cards = view.hand.filter((card) => suitIn(view.rules, card) === suit);
    const ranks = cards.map((card) => nameInSuit(view.rules, card));
    return t("read-suit", { suit: t(`suit-${suit}`), count: ranks.length, ranks: list(ranks) });
  }

  const PARTS = {
    trick: () =>
      view.trick.plays.map(({ seat, card }) => played(seat, card)).join("; ") ||
      t("read-trick-empty"),
    hand: () =>
      isFaceDown
        ? t("face-down.hand")
        : [...SUITS.map(suit), exchangeWords(view, "given"), exchangeWords(view, "received")]
            .filter(Boolean)
            .join("; "),
    bids: () =>
      view.seats
        .map(({ bid, blind, won }, seat) => {
          const code = blind ? "blind-and-won" : "bid-and-won";
          const state =
            bid === null ? t("read-no-bid") : t(code, { ...about(view, seat), bid, won });
          return `${nameOf(view, seat)}: ${state}`;
        })
        .join("; "),
    score: () =>
      view.standings
        .map(({ seats, total }) => `${sideName(view, seats)}: ${number(total)}`)
        .join("; "),
  };
  /** By the key's place, so that they work on a Devanagari or Bengali layout too. */
  const KEYS: Record<string, (() => string) | undefined> = {
    KeyT: PARTS.trick,
    KeyH: PARTS.hand,
    KeyW: PARTS.bids,
    KeyS: PARTS.score,
    ...Object.fromEntries(SUITS.map((each, at) => [`Digit${at + 1}`, () => suit(each)])),
  };

  /** Each is a new element, so that the same words are read again when asked for again. */
  let reading = $state.raw<{ text: string }>();

  function key(event: KeyboardEvent): void {
    const read = KEYS[event.code];
    const atTable = event.target instanceof Element && event.target.closest(".table");
    if (!read || !atTable || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    reading = { text: read() };
  }
</script>

<svelte:window onkeydown={key} />

<div class="spoken" role="log" aria-relevant="additions">
  {#each playback.told as [order, event] (order)}<p>{untrack(() => tell(event))}</p>{/each}
</div>
<div class="spoken" aria-live="polite">
  {#each playback.highlights as highlight (highlight)}
    {const what = $derived(t(`highlight.${highlight.kind}`, { game: view.rules.game }))}
    <p>{t("highlight", { names: sideName(view, highlight.seats), what })}</p>
  {/each}
</div>
<div class="spoken" aria-live="assertive">
  {#key reading}<p>{reading?.text}</p>{/key}
</div>
<!-- Out of sight until the keyboard reaches them. Screen readers keep letter keys for themselves. -->
<div class="buttons" role="group" aria-label={t("read-out")}>
  {#each Object.entries(PARTS) as [part, read] (part)}
    <button class="button" onclick={() => (reading = { text: read() })}>
      {t(`read-out.${part}`)}
    </button>
  {/each}
</div>

<style>
  .buttons {
    position: absolute;
    inset: 0 0 auto;
    z-index: 6;
    padding: var(--gap);
    background: var(--night);
  }

  .buttons:not(:focus-within) {
    clip-path: inset(50%);
  }
</style>
