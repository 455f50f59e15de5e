/** A move of a reviewed match: finding it, and saying where and what it was. */
import type { MoveOutline, Outline } from "../../generated/protocol";
import { moveLabel } from "../coach/notes";
import { about, nameOf } from "../table/places";
import { t } from "../text";
import type { Cursor } from "./findings.svelte";

export const moveAt = ({ deals }: Outline, { deal, move }: Cursor) =>
  deals.find(({ number }) => number === deal)?.moves[move];

export function whereWords({ rules }: Outline, deal: number, made: MoveOutline): string {
  if (made.phase === "passing") return t("review-exchange", { deal });
  const bid = Number(made.phase !== "playing");
  return t("review-where", { game: rules.game, deal, bid, trick: made.trick_number });
}

export function moveWords(outline: Outline, { seat, move, phase }: MoveOutline): string {
  const [mover, played] = [about(outline, seat), moveLabel(move)];
  if (phase === "blind") return t(move === "blind" ? "spoken-blind" : "spoken-looked", mover);
  if (phase === "passing") {
    const partner = outline.sides.find((side) => side.includes(seat))?.find((s) => s !== seat);
    const to = nameOf(outline, partner ?? seat);
    return t("spoken-passed.card", { ...mover, partner: to, card: played });
  }
  const bid = Number(phase === "bidding");
  return t(mover.you ? "review-played" : "review-played.other", { ...mover, bid, played });
}
