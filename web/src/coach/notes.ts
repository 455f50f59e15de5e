/** What the coach writes on cards, bids and seats. */
import type { ChoiceView, Hint, Move, TableView } from "../../generated/protocol";
import { settings } from "../storage/settings.svelte";
import { words } from "../table/places";
import { cardLabel, number, t } from "../text";

export const percent = (chance: number) => t("percent", { chance });

export const moveLabel = (move: Move) =>
  typeof move === "string" ? cardLabel(move) : move ? number(move) : t("nil");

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
