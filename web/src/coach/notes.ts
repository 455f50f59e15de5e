/** What the coach writes on cards, bids and seats. */
import type { ChoiceView, Hint, Move, TableView } from "../../generated/protocol";
import { settings } from "../storage/settings.svelte";
import { words } from "../table/places";
import { cardLabel, isJoker, number, rankLabel, t } from "../text";

export const percent = (chance: number) => t("percent", { chance });

export function moveLabel(move: Move): string {
  if (move === "blind") return t("blind-nil");
  if (move === "look") return t("choice-look.short");
  return typeof move === "string" ? cardLabel(move) : move ? number(move) : t("nil");
}

/** Where there is room for only a few letters. */
export function shortLabel(move: Move): string {
  if (move === "blind") return t("blind-nil.short");
  return typeof move === "string" && isJoker(move) ? rankLabel(move) : moveLabel(move);
}

/** The bids within two of the hint's, and nil, from low to high. */
export function nearbyBids(hint: Hint): ChoiceView[] {
  const bid = (choice: ChoiceView) => Number(choice.moves[0]);
  return hint.choices
    .filter((choice) => !bid(choice) || Math.abs(bid(choice) - Number(hint.move)) <= 2)
    .sort((a, b) => bid(a) - bid(b));
}

export function notesOf(view: TableView, hint: Hint): Record<Move, string> {
  if (typeof hint.move === "number") {
    return Object.fromEntries([
      ...nearbyBids(hint).map(({ moves, made }) => [moves[0], percent(made)]),
      ...hint.count.map(({ card, chance }) => [card, percent(chance)]),
    ]);
  }
  return Object.fromEntries(
    hint.choices.flatMap(({ moves, cost }) =>
      cost ? moves.map((move) => [move, words(view, { ...cost, code: `${cost.code}.short` })]) : [],
    ),
  );
}

/** A puzzle begins in mid-deal, so there the player is always shown what has gone. */
export const trackerOf = (view: TableView) =>
  settings.tracker || view.id === "exercise" ? view.tracker : null;
