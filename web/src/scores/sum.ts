/** A side's score for a deal, written out from the lines that the host sent. */
import type { LineView, SheetRow, SideScore, TableView } from "../../generated/protocol";
import { about } from "../table/places";
import { number, signed, t } from "../text";

/** "4 + 0.2", or "−50 + 2". */
function sum(lines: LineView[]): string {
  const term = ({ points }: LineView, at: number) =>
    at ? `${points < 0 ? "−" : "+"} ${number(Math.abs(points))}` : number(points);
  return lines.map(term).join(" ");
}

/** The bid and its sum come first. A bag penalty, and a partnership's nils, get lines of their own. */
export function sumLines(view: TableView, row: SheetRow, side: SideScore): string[] {
  const game = view.rules.game;
  const bidders = side.seats.filter((seat) => side.seats.length === 1 || row.bids[seat]);
  const withNil = bidders.length < side.seats.length;
  const inSum = (line: LineView) =>
    line.kind !== "bag-penalty" && !(withNil && (line.seat !== null || line.kind === "overtricks"));

  const terms = side.lines.filter(inSum);
  const total = (counts: number[]) => bidders.reduce((all, seat) => all + (counts[seat] ?? 0), 0);
  const result = t("bid-and-won", { game, bid: total(row.bids), won: total(row.won) });
  const first = t(`line-sum.${terms[0]?.kind === "too-many" ? "too-many" : "plain"}`, {
    result,
    sum: sum(terms),
  });
  const failed = side.lines.filter((line) => line.kind === "nil-failed");
  const counted = view.rules.values.failed_nil === "bags";
  const nil = counted ? failed.reduce((all, line) => all + line.tricks, 0) : 0;
  const others = side.lines
    .filter((line) => !inSum(line))
    .map(({ kind, seat, tricks, points }) =>
      t(`line-${kind}`, { ...about(view, seat ?? 0), tricks, nil, points: signed(points) }),
    );
  return terms.length ? [first, ...others] : others;
}
