/** Who is ahead, in words. */
import type { Standing } from "../../../generated/protocol";
import { number, t } from "../../text";
import { isReader, sideName, type Company } from "../places";

export type Ranked = Company & { standings: Standing[] };

export const isOwn = (view: Company, seats: number[]) => seats.some((seat) => isReader(view, seat));

/** A partnership's colour. To someone who has no seat, the first side has that of Us. */
export function teamOf(view: Company, seats: number[]): "us" | "them" | undefined {
  if (view.rules.values.teams === "partners") return seats.includes(view.seat ?? 0) ? "us" : "them";
}

/** Us or Them, to someone who plays with a partner. */
export function teamName(view: Company, seats: number[]): string | undefined {
  const team = teamOf(view, seats);
  if (team && isOwn(view, [0, 1, 2, 3])) return t(`side-${team}`);
}

export const leaders = (view: Ranked) =>
  view.standings.filter(({ place }) => place === 1).flatMap(({ seats }) => seats);

export const isShared = (view: Ranked, place: number) =>
  view.standings.filter((side) => side.place === place).length > 1;

export const placeWords = (view: Ranked, place: number) =>
  t("place", { place, tied: Number(isShared(view, place)) });

export function winnerWords(view: Ranked): string {
  const seats = leaders(view);
  const you = Number(isOwn(view, seats));
  const winners = { names: sideName(view, seats), count: seats.length, you };
  return t(isShared(view, 1) ? "match-tied" : "match-won", winners);
}

/** As in "Bagh leads by 2.1". */
export function leadWords(view: Ranked): string {
  const [first, second] = view.standings;
  if (!first || !second || isShared(view, 1)) return t("lead.level");
  const team = teamName(view, first.seats) && teamOf(view, first.seats);
  const who = team || (isOwn(view, first.seats) ? "you" : "other");
  const names = sideName(view, first.seats);
  return t(`lead.${who}`, {
    by: number(first.total - second.total),
    names,
    count: first.seats.length,
  });
}

/** Under the verdict: who share the win, the margin of the reader's own, or the reader's place. */
export function finishWords(view: Ranked): string | undefined {
  const [first, second] = view.standings;
  const own = view.standings.find(({ seats }) => isOwn(view, seats));
  if (isShared(view, 1)) return sideName(view, leaders(view));
  if (!first || !second || !own) return undefined;
  const gap = first.total - (own === first ? second : own).total;
  const params = { by: number(gap), place: placeWords(view, own.place).toLowerCase() };
  return t(own === first ? "finish.ahead" : "finish.behind", params);
}
