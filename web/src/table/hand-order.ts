/** The order in which a player likes to hold their cards. */
import type { Card, Suit } from "../../generated/protocol";
import type { Settings } from "../storage/settings.svelte";

export type SuitOf = (card: Card) => Suit;

export const isRed = (suit: Suit) => suit === "H" || suit === "D";

const alternates = (suits: Suit[]) =>
  suits.every((suit, at) => !at || isRed(suit) !== isRed(suits[at - 1] ?? suit));

/** The suits with their colours alternating, as far as they can. */
function alternateColours(suits: Suit[]): Suit[] {
  if (alternates(suits)) return suits;
  const [red, black] = [suits.filter(isRed), suits.filter((suit) => !isRed(suit))];
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  return outer.flatMap((suit, at) => [suit, ...inner.slice(at, at + 1)]);
}

/**
 * Each suit that is held, as a run of cards. `cards` come from high to low. An order whose colours
 * alternate still does so when a suit is missing.
 */
export function suitRuns(
  cards: Card[],
  suitOf: SuitOf,
  { suitOrder, rankOrder }: Pick<Settings, "suitOrder" | "rankOrder">,
): Card[][] {
  const wanted = [...suitOrder] as Suit[];
  const suits = wanted.filter((suit) => cards.some((card) => suitOf(card) === suit));
  const ranked = rankOrder === "high" ? cards : [...cards].reverse();
  return (alternates(wanted) ? alternateColours(suits) : suits).map((suit) =>
    ranked.filter((card) => suitOf(card) === suit),
  );
}
