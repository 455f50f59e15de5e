/** What the coach writes on cards, bids and seats. */
import type { ChoiceView, Hint, Move, TableView, Text } from "../../../generated/protocol";
import { settings } from "../../storage/settings.svelte";
import { isCard } from "../moves";
import { words } from "../places";
import { cardLabel, isJoker, number, rankLabel, t } from "../../text";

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

export const whyNotWords = (move: Move) =>
  t("why-not", { move: moveLabel(move), kind: isCard(move) ? "card" : "other" });

/** A word or two to draw, and the same in full for a screen reader. */
export interface Note {
  short: string;
  spoken: string;
}

export function notesOf(view: TableView, hint: Hint): Record<Move, Note> {
  const chance = (value: number): Note => ({ short: percent(value), spoken: percent(value) });
  const price = (cost: Text): Note => ({
    short: words(view, { ...cost, code: `note.${cost.code}` }),
    spoken: t("note", { cost: words(view, cost) }),
  });
  return Object.fromEntries(
    typeof hint.move === "number"
      ? [
          ...nearbyBids(hint).map(({ moves, made }) => [moves[0], chance(made)]),
          ...hint.count.map((each) => [each.card, chance(each.chance)]),
        ]
      : hint.choices.flatMap(({ moves, cost }) =>
          cost ? moves.map((move) => [move, price(cost)]) : [],
        ),
  );
}

/** A puzzle begins in mid-deal, so there the player is always shown what has gone. */
export const trackerOf = (view: Pick<TableView, "id" | "tracker">) =>
  settings.tracker || view.id === "exercise" ? view.tracker : null;
