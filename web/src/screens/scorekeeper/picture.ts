/** A score sheet drawn as a picture, to send to the table's chat. */
import type { SideScore, Tallied } from "../../../generated/protocol";
import { bagLimit } from "../../rules/limits";
import { wonOverBid } from "../../table/scores/won-over-bid";
import { sideName, type Company } from "../../table/places";
import { number, signed, t } from "../../text";
import { sum } from "./entering";
import { winnerWords } from "./words";

const [WIDTH, MARGIN, BANNER, ROW, LINE] = [900, 110, 150, 84, 28];
const MIDDLE = 0.55 * ROW;
/** A longer sheet shows its latest deals, which keeps the picture within what phones can draw. */
const MOST_ROWS = 40;
const COLOURS = {
  banner: "#7d1426",
  gold: "#ffb92e",
  paper: "#fbf3e2",
  pale: "#ffe9b8",
  ink: "#2a1c1c",
  soft: "#66544c",
  lost: "#b81f35",
};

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
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: foot + ROW * (winner ? 2 : 1),
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  const { fontFamily } = getComputedStyle(document.body);
  const column = (WIDTH - MARGIN) / sides.length;
  const x = (side: number) => MARGIN + column * (side + 0.5);

  const band = (top: number, height: number, colour: string) => {
    pen.fillStyle = colour;
    pen.fillRect(0, top, WIDTH, height);
  };
  const write = (
    text: string,
    left: number,
    top: number,
    size: number,
    colour: string,
    room = column - 12,
  ) => {
    Object.assign(pen, {
      font: `700 ${size}px ${fontFamily}`,
      fillStyle: colour,
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.fillText(text, left, top, room);
  };

  band(0, canvas.height, COLOURS.paper);
  band(0, BANNER, COLOURS.banner);
  band(foot, ROW, COLOURS.pale);
  write(title, WIDTH / 2, 60, 44, COLOURS.gold, WIDTH - 40);
  write(brief, WIDTH / 2, 112, 28, COLOURS.paper, WIDTH - 40);
  write(t("column-total"), MARGIN / 2, foot + MIDDLE, 28, COLOURS.soft, MARGIN - 12);
  const limit = bagLimit(view.rules);
  sides.forEach(({ seats, total, bags }, side) => {
    write(sideName(view, seats), x(side), BANNER + MIDDLE, 36, COLOURS.ink);
    write(number(total), x(side), foot + MIDDLE - (limit ? 16 : 0), 46, COLOURS.ink);
    const held = `${t("rule-bags")} ${number(bags)}/${number(limit ?? 0)}`;
    if (limit) write(held, x(side), foot + MIDDLE + 20, 22, COLOURS.soft);
  });
  rows.forEach(([deal, row], at) => {
    const y = top(at) + MIDDLE;
    band(top(at), 2, COLOURS.pale);
    write(number(deal + 1), MARGIN / 2, y, 30, COLOURS.soft);
    row.sides.forEach((score, side) => {
      const { points } = score;
      write(signed(points), x(side), y - 14, 36, points < 0 ? COLOURS.lost : COLOURS.ink);
      write(wonOverBid(row, side), x(side), y + 19, 24, COLOURS.soft);
      for (const line of penalties(score))
        write(`${t("rule-bags")} ${signed(line.points)}`, x(side), y + 19 + LINE, 24, COLOURS.lost);
    });
  });
  if (winner) {
    band(foot + ROW, ROW, COLOURS.banner);
    write(winner, WIDTH / 2, foot + ROW + MIDDLE, 40, COLOURS.gold, WIDTH - 40);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}
