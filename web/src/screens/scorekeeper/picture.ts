/** A score sheet drawn as a picture, to send to the table's chat. */
import type { SideScore, Tallied } from "../../../generated/protocol";
import { bagLimit } from "../../rules/limits";
import { wonOverBid } from "../../table/scores/won-over-bid";
import { sideName, type Company } from "../../table/places";
import { number, signed, t } from "../../text";
import { COLOURS, newPicture } from "../../ui/picture";
import { sum } from "./entering";
import { winnerWords } from "./words";

const [WIDTH, MARGIN, BANNER, ROW, LINE] = [900, 110, 150, 84, 28];
const MIDDLE = 0.55 * ROW;
/** A longer sheet shows its latest deals, which keeps the picture within what phones can draw. */
const MOST_ROWS = 40;

export async function drawSheet(
  view: Company & Tallied,
  title: string,
  brief: string,
): Promise<Blob> {
  const rows = [...view.sheet.entries()].slice(-MOST_ROWS);
  const sides = view.sheet.at(-1)?.sides ?? [];
  const winner = winnerWords(view);
  const penalties = (side: SideScore) => side.lines.filter(({ kind }) => kind === "bag-penalty");
  // A deal with a penalty takes a line more.
  const heights = rows.map(([, row]) => ROW + (row.sides.flatMap(penalties).length ? LINE : 0));
  const top = (row: number) => BANNER + ROW + sum(heights.slice(0, row));
  const foot = top(rows.length);
  const height = foot + ROW * (winner ? 2 : 1);
  const { band, write, finish } = newPicture(WIDTH, height);
  const column = (WIDTH - MARGIN) / sides.length;
  const x = (side: number) => MARGIN + column * (side + 0.5);

  const cell = (text: string, side: number, y: number, size: number, colour: string) =>
    write(text, [x(side), y], size, colour, column - 12);

  band(0, height, COLOURS.paper);
  band(0, BANNER, COLOURS.banner);
  band(foot, ROW, COLOURS.pale);
  write(title, [WIDTH / 2, 60], 44, COLOURS.gold);
  write(brief, [WIDTH / 2, 112], 28, COLOURS.paper);
  write(t("column-total"), [MARGIN / 2, foot + MIDDLE], 28, COLOURS.soft, MARGIN - 12);
  const limit = bagLimit(view.rules);
  sides.forEach(({ seats, total, bags }, side) => {
    cell(sideName(view, seats), side, BANNER + MIDDLE, 36, COLOURS.ink);
    cell(number(total), side, foot + MIDDLE - (limit ? 16 : 0), 46, COLOURS.ink);
    const held = `${t("rule-bags")} ${number(bags)}/${number(limit ?? 0)}`;
    if (limit) cell(held, side, foot + MIDDLE + 20, 22, COLOURS.soft);
  });
  rows.forEach(([deal, row], at) => {
    const y = top(at) + MIDDLE;
    band(top(at), 2, COLOURS.pale);
    write(number(deal + 1), [MARGIN / 2, y], 30, COLOURS.soft);
    row.sides.forEach((score, side) => {
      const { points } = score;
      cell(signed(points), side, y - 14, 36, points < 0 ? COLOURS.lost : COLOURS.ink);
      cell(wonOverBid(row, side), side, y + 19, 24, COLOURS.soft);
      for (const line of penalties(score))
        cell(`${t("rule-bags")} ${signed(line.points)}`, side, y + 19 + LINE, 24, COLOURS.lost);
    });
  });
  if (winner) {
    band(foot + ROW, ROW, COLOURS.banner);
    write(winner, [WIDTH / 2, foot + ROW + MIDDLE], 40, COLOURS.gold);
  }
  return finish();
}
