/** A move of a reviewed match: finding it, and saying where and what it was. */
import type { MoveOutline, Outline } from "../../../generated/protocol";
import { moveLabel } from "../../table/coach/notes";
import { about, nameOf } from "../../table/places";
import { t, type Params } from "../../text";
import type { Cursor, Reviewed } from "./findings.svelte";

export const SIGNS = { forced: "·", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

export const moveAt = ({ deals }: Outline, { deal, move }: Cursor) =>
  deals.find(({ number }) => number === deal)?.moves[move];

/** A text that says "you", or for an onlooker its twin in `review-theirs`, which names the player. */
export function ownOr(outline: Reviewed, own: string, theirs: string, params: Params = {}): string {
  const name = nameOf(outline, outline.seat);
  return outline.onlooker ? t(`review-theirs.${theirs}`, { ...params, name }) : t(own, params);
}

export function whereWords({ rules }: Outline, deal: number, made: MoveOutline): string {
  if (made.phase === "passing") return t("review-exchange", { deal });
  const bid = Number(made.phase !== "playing");
  return t("review-where", { game: rules.game, deal, bid, trick: made.trick_number });
}

export function moveWords(outline: Outline, { seat, move, phase }: MoveOutline): string {
  const [mover, played] = [about(outline, seat), moveLabel(move)];
  const who = { name: mover.you ? t("you") : mover.name };
  if (phase === "blind") return t(`review-chose.${move}`, who);
  if (phase === "passing") return t("review-chose.pass", { ...who, played });
  const bid = Number(phase === "bidding");
  return t(mover.you ? "review-played" : "review-played.other", { ...mover, bid, played });
}

/** The row of a move list that each move is in. A row holds one move of each seat at most. */
export function rowsOf(moves: Pick<MoveOutline, "seat" | "phase" | "trick_number">[]): number[] {
  const rounds = moves.map(({ seat, phase, trick_number }, at) => {
    const earlier = moves.slice(0, at).filter((each) => each.seat === seat && each.phase === phase);
    return `${phase} ${trick_number || earlier.length}`;
  });
  const ordered = [...new Set(rounds)];
  return rounds.map((round) => ordered.indexOf(round));
}
