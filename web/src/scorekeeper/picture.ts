/** A score sheet drawn as a picture, to send to the table's chat. */
import type { Tallied } from "../../generated/protocol";
import { moveLabel } from "../coach/notes";
import { bagLimit } from "../rules/limits";
import { sideName, type Company } from "../table/places";
import { number, signed, t } from "../text";

const [WIDTH, MARGIN, BANNER, ROW] = [900, 110, 120, 84];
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

export async function drawSheet(view: Company & Tallied, title: string): Promise<Blob> {
  const rows = [...view.sheet.entries()].slice(-MOST_ROWS);
  const sides = view.sheet.at(-1)?.sides ?? [];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: BANNER + ROW * (rows.length + 2),
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  const { fontFamily } = getComputedStyle(document.body);
  const column = (WIDTH - MARGIN) / sides.length;
  const x = (side: number) => MARGIN + column * (side + 0.5);
  const y = (row: number) => BANNER + ROW * (row + 0.55);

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
  band(canvas.height - ROW, ROW, COLOURS.pale);
  write(title, WIDTH / 2, BANNER * 0.55, 44, COLOURS.gold, WIDTH - 40);
  write(t("column-total"), MARGIN / 2, y(rows.length + 1), 28, COLOURS.soft, MARGIN - 12);
  const [limit, foot] = [bagLimit(view.rules), y(rows.length + 1)];
  sides.forEach(({ seats, total, bags }, side) => {
    write(sideName(view, seats), x(side), y(0), 36, COLOURS.ink);
    write(number(total), x(side), limit ? foot - 16 : foot, 46, COLOURS.ink);
    const held = `${t("rule-bags")} ${number(bags)}/${number(limit ?? 0)}`;
    if (limit) write(held, x(side), foot + 20, 22, COLOURS.soft);
  });
  rows.forEach(([deal, row], at) => {
    band(BANNER + ROW * (at + 1), 2, COLOURS.pale);
    write(number(deal + 1), MARGIN / 2, y(at + 1), 30, COLOURS.soft);
    row.sides.forEach(({ seats, points }, side) => {
      const tricks = seats.map(
        (seat) => `${number(row.won[seat] ?? 0)}/${moveLabel(row.bids[seat] ?? 0)}`,
      );
      write(signed(points), x(side), y(at + 1) - 14, 36, points < 0 ? COLOURS.lost : COLOURS.ink);
      write(tricks.join(" · "), x(side), y(at + 1) + 19, 24, COLOURS.soft);
    });
  });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}
