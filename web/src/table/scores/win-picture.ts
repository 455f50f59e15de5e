/** A win drawn as a square picture, to send to friends. */
import type { TableView } from "../../../generated/protocol";
import crown from "../../art/crown.svg";
import { pictureOf, type FaceAt } from "../../art/faces";
import garland from "../../art/garland.svg";
import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
import { list, number, t } from "../../text";
import { fromHome } from "../../ui/addresses";
import { COLOURS, newPicture } from "../../ui/picture";
import { nameOf, sideName } from "../places";
import { isOwn, isShared, leaders, placeWords } from "./standing";

const [SIZE, MIDDLE, ROW, FOOT] = [1080, 540, 100, 130];
const [FACE, SMALL_FACE, RAYS] = [240, 76, 18];

/** Undefined if it cannot be fetched, and the picture goes without. */
async function load(address: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;
  const image = Object.assign(new Image(), { src: address });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** To those who are sent the picture, the player is not "You". */
function title(view: TableView): string {
  const seats = leaders(view);
  if (isShared(view, 1)) return t("match-tied", { you: 0 });
  if (seats.some((seat) => !view.seats[seat]?.name))
    return t("win-picture.mine", { count: seats.length });
  return t("match-won", { names: sideName(view, seats), count: seats.length, you: 0 });
}

export async function drawWin(view: TableView, faceAt: FaceAt): Promise<Blob> {
  const portraits = view.seats.map(({ bot }, seat) => pictureOf(seat, !!bot, faceAt(seat)));
  const [flowers, headpiece, ...faces] = await Promise.all(
    [garland, crown, ...portraits].map(load),
  );
  const { pen, band, write, finish } = newPicture(SIZE, SIZE);
  const top = SIZE - FOOT - ROW * view.standings.length;
  const centre = top / 2 - 10;
  const called = (seat: number) =>
    isOwn(view, [seat]) && !view.seats[seat]?.name ? t("win-picture.me") : nameOf(view, seat);

  const portrait = (seat: number, x: number, y: number, size: number) => {
    pen.save();
    pen.beginPath();
    pen.arc(x, y, size / 2, 0, 2 * Math.PI);
    Object.assign(pen, {
      fillStyle: COLOURS.lost,
      strokeStyle: COLOURS.gold,
      lineWidth: size / 12,
    });
    pen.stroke();
    pen.fill();
    pen.clip();
    const face = faces[seat];
    const initial = [...(view.seats[seat]?.name ?? "")][0]?.toUpperCase() ?? "♠";
    if (face) pen.drawImage(face, x - size / 2, y - size / 2, size, size);
    else write(initial, [x, y + size / 16], size * 0.6, COLOURS.paper);
    pen.restore();
  };

  band(0, SIZE, COLOURS.banner);
  pen.fillStyle = "#962030";
  for (let ray = 0; ray < 2 * RAYS; ray += 2) {
    pen.beginPath();
    pen.moveTo(MIDDLE, centre);
    pen.arc(MIDDLE, centre, SIZE, (ray * Math.PI) / RAYS, ((ray + 1) * Math.PI) / RAYS);
    pen.fill();
  }
  if (flowers) for (let x = 0; x < SIZE; x += 216) pen.drawImage(flowers, x, 0, 216, 86);
  const winners = leaders(view);
  winners.forEach((seat, at) =>
    portrait(seat, MIDDLE + 0.85 * FACE * (at - (winners.length - 1) / 2), centre, FACE),
  );
  if (headpiece) pen.drawImage(headpiece, MIDDLE - 70, centre - FACE / 2 - 76, 140, 105);
  write(title(view), [MIDDLE, centre + FACE / 2 + 85], 92, COLOURS.gold);

  band(top, SIZE - FOOT - top, COLOURS.paper);
  view.standings.forEach(({ place, seats, total }, at) => {
    const y = top + ROW * (at + 0.5);
    if (place === 1) band(y - ROW / 2, ROW, COLOURS.pale);
    write(placeWords(view, place), [110, y + 4], 40, COLOURS.soft, 150);
    seats.forEach((seat, at) => portrait(seat, 240 + 60 * at, y, SMALL_FACE));
    write(list(seats.map(called)), [245 + 60 * seats.length, y + 4], 48, COLOURS.ink, 480, "left");
    write(number(total), [SIZE - 50, y + 4], 56, COLOURS.ink, 170, "right");
  });

  const levels = new Set(view.seats.flatMap(({ bot }) => (bot ? t(`level-${bot}.bots`) : [])));
  const terms = [ruleSetName(view.rules), ruleSetBrief(view.rules), ...levels].join(" · ");
  band(SIZE - FOOT, FOOT, COLOURS.banner);
  write(terms, [MIDDLE, SIZE - 88], 36, COLOURS.paper);
  write(`${t("app-name")} · ${new URL(fromHome("")).host}`, [MIDDLE, SIZE - 38], 36, COLOURS.gold);
  return finish();
}
