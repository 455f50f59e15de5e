/** All that a player reads comes from the Fluent catalogues, through here. */
import type { FluentVariable } from "@fluent/bundle";

import type { Card, Text, TextParameter } from "../../generated/protocol";
import { catalogue } from "./catalogue.svelte";
import { isJoker, JOKERS, rankLabel, suitOf, SYMBOLS, tidyStops } from "./signs";

export { isJoker, rankLabel, suitOf, SYMBOLS };

export type Params = Record<string, FluentVariable>;

/** The message `code`, or its attribute `code.name`. A fault is logged, and never stops play. */
export function t(code: string, params: Params = {}): string {
  const [id = "", attribute] = code.split(".");
  const { bundle } = catalogue;
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const words = pattern ? bundle.formatPattern(pattern, params, errors) : code;
  if (errors.length) console.error(`Cannot word ${code}: ${errors.join("; ")}`);
  return tidyStops(words);
}

/** Words a host's text. `nameOf` gives the name of the player in a seat. */
export function say(text: Text, nameOf: (seat: number) => string, more: Params = {}): string {
  const word = (value: TextParameter): FluentVariable => {
    if (typeof value !== "object") return value;
    if ("cards" in value) return list(value.cards.map(cardLabel));
    if ("text" in value) return say(value.text, nameOf, more);
    if ("terms" in value) return sum(value.terms);
    if ("change" in value) return signed(value.change);
    return "suit" in value ? t(`suit-${value.suit}`) : nameOf(value.seat);
  };
  const params = Object.entries(text.params).map(([key, value]) => [key, word(value)] as const);
  return t(text.code, { ...more, ...Object.fromEntries(params) });
}

/** As in 9♥, or "big joker". */
export const cardLabel = (card: Card) =>
  isJoker(card) ? cardName(card) : rankLabel(card) + SYMBOLS[suitOf(card)];

/** As in "ace of spades". */
export function cardName(card: Card): string {
  if (isJoker(card)) return t(`card-${card}`);
  return t("card-name", { rank: rankLabel(card), suit: t(`suit-${suitOf(card)}`) });
}

export const rankName = (card: Card) =>
  isJoker(card) ? cardName(card) : t("rank-name", { rank: rankLabel(card) });

/** Splits a text so that every second part is the label of a card. */
export function splitAtCards(text: string): string[] {
  const jokers = Object.keys(JOKERS).map(cardLabel).join("|");
  return text.split(new RegExp(`((?:10|[2-9JQKA])[♠♥♣♦]|${jokers})`));
}

/** From the catalogue, since some browsers cannot join a list in Nepali. */
export function list(items: string[]): string {
  const [first, last = ""] = [items.slice(0, -1).join(", "), items.at(-1)];
  return first ? t("list-pair", { first, last }) : last;
}

export const number = (value: number) => catalogue.numbers.format(value).replace("-", "−");

/** What was typed, in Latin digits whatever the keyboard. */
export const latinDigits = (typed: string) =>
  typed.replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) & 15) - 6));

export const signed = (value: number) => (value > 0 ? "+" : "") + number(value);

/** As in "4 + 0.2", or "−50 + 2". */
function sum([first = 0, ...rest]: number[]): string {
  const terms = rest.map((term) => `${term < 0 ? "−" : "+"} ${number(Math.abs(term))}`);
  return [number(first), ...terms].join(" ");
}
