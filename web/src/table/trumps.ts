/** How a card is shown under rules that lift jokers and deuces above the ace of spades. */
import type { Card, RulesView, Suit } from "../../generated/protocol";
import { cardLabel, cardName, isJoker, rankLabel, rankName, suitOf } from "../text";

type Trumps = Pick<RulesView, "top_trumps">;

export const isPromoted = ({ top_trumps }: Trumps, card: Card) =>
  top_trumps.includes(card) && !isJoker(card);

/** The suit that a card belongs to in this game, whatever is printed on it. */
export const suitIn = (rules: Trumps, card: Card): Suit =>
  isPromoted(rules, card) ? "S" : suitOf(card);

/** A card among the others of its suit, where only a promoted deuce needs more than its rank. */
export const labelInSuit = (rules: Trumps, card: Card) =>
  isPromoted(rules, card) ? cardLabel(card) : rankLabel(card);

export const nameInSuit = (rules: Trumps, card: Card) =>
  isPromoted(rules, card) ? cardName(card) : rankName(card);
