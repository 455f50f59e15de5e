/** The classic deck, which is fetched when it is first wanted. Until then the usual one is drawn. */
export const DECKS = ["hukum", "classic"] as const;
export type Deck = (typeof DECKS)[number];

let chosen = $state<Deck>("hukum");
let classic = $state.raw<typeof import("./classic")>();
let loading: Promise<unknown> | undefined;

export const chooseDeck = (deck: Deck) => void (chosen = deck);

/** Undefined for the usual deck. */
export function deckOf(deck = chosen) {
  if (deck !== "classic") return undefined;
  loading ??= import("./classic").then((loaded) => (classic = loaded), console.warn);
  return classic;
}
