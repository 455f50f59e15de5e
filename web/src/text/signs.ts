/** What is written alike in every language. The build's plain pages use it too. */
import type { Card, Suit } from "../../generated/protocol";

export const SYMBOLS: Record<Suit, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** Each joker's star, as in the corner of its card. */
export const JOKERS: Record<Card, string | undefined> = { BJ: "★", LJ: "☆" };

export const isJoker = (card: Card) => card in JOKERS;

/** The suit that is printed on a card. The jokers bear a spade. */
export const suitOf = (card: Card) => (isJoker(card) ? "S" : card.charAt(1)) as Suit;

export const rankLabel = (card: Card) => JOKERS[card] ?? card.charAt(0).replace("T", "10");

/** Straight after a Latin digit, the full stop of the Indic scripts would be read as a 1. */
export const tidyStops = (words: string) =>
  words.replace(/(\d)।/g, "$1.").replace(/([♠♥♣♦])।/g, "$1\u202f।");
