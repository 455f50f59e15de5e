/**
 * Where the cards of a hand lie: in two rows when one would leave strips too thin to tap. The rows
 * are chosen for the hand as it was dealt, so no card changes row as the others are played.
 */
import type { Card } from "../../generated/protocol";
import { isRed, type SuitOf } from "./hand-order";

const DEALT = 13;
const ASPECT = 1.4;
const TARGET = 44;
/** As parts of a card's height: the room for it to rise, and how much of the back row shows. */
const LIFT = 0.15;
const BACK_ROW = 0.6;
/** The most of a card's width that shows beside the next one. */
const SPREAD = 0.86;

export interface Spot {
  card: Card;
  x: number;
  y: number;
  /** No row lies behind it, so there is room above it. */
  topmost: boolean;
  /** Only its corner shows over the front row. */
  covered: boolean;
  /** Less of it shows than a finger needs. */
  narrow: boolean;
}

interface Box {
  width: number;
  height: number;
}

/** `runs` are the suits as they were dealt, and `cards` those that are still held. */
export function layOut(runs: Card[][], cards: Card[], { width, height }: Box, suitOf: SuitOf) {
  const dealt = runs.flat().length;
  const twoDeep = height / (1 + LIFT + BACK_ROW);
  const tall = width < 4 * height || (dealt * TARGET > width && twoDeep * BACK_ROW >= TARGET);
  const cardHeight = tall ? twoDeep : height / (1 + LIFT);
  const cardWidth = cardHeight / ASPECT;
  const atEase = Math.max(7, 1 + (width - cardWidth) / Math.max(TARGET, 0.62 * cardWidth));
  const fit = Math.max(atEase, width / TARGET);
  const planned = tall && dealt > atEase ? twoRows(runs, atEase, fit, suitOf) : [runs.flat()];

  const rows = planned.map((row) => row.filter((card) => cards.includes(card)));
  const lefts = rows.map((row) => leftEdges(row, width, cardWidth, suitOf));
  const top = rows.length === 1 && tall ? LIFT + BACK_ROW / 2 : LIFT;
  const spots = rows.flatMap((row, depth) => {
    const [edges = [], front = []] = lefts.slice(depth);
    const [from = Infinity, to = -Infinity] = [front[0], front.at(-1)];
    return row.map((card, at): Spot => {
      const [x = 0, next = width] = edges.slice(at);
      const shows = Math.min(next - x, cardWidth, front.length ? BACK_ROW * cardHeight : Infinity);
      return {
        card,
        x,
        y: (top + depth * BACK_ROW) * cardHeight,
        topmost: depth === 0,
        covered: from <= x + cardWidth / 3 && x <= to + cardWidth / 10,
        narrow: shows < TARGET - 0.01,
      };
    });
  });
  return { cardWidth, spots };
}

/** For each card, whether it begins a suit beside another of its colour, which is easy to misread. */
const clashes = (row: Card[], suitOf: SuitOf) =>
  row.map(suitOf).map((suit, at, all) => {
    const before = all[at - 1] ?? suit;
    return suit !== before && isRed(suit) === isRed(before);
  });

/** A row that is one card too long for full targets lets its last card run off the edge. */
function leftEdges(row: Card[], width: number, cardWidth: number, suitOf: SuitOf): number[] {
  const [room, steps] = [width - cardWidth, Math.max(row.length - 1, 1)];
  if (room / steps < TARGET && row.length * TARGET <= width && SPREAD * cardWidth >= TARGET)
    return row.map((_, at) => at * TARGET);
  const gapAt = clashes(row, suitOf).indexOf(true);
  const gap = gapAt < 0 ? 0 : Math.min(0.5 * cardWidth, Math.max(0, room - TARGET * steps));
  const step = Math.min(SPREAD * cardWidth, (room - gap) / steps);
  const left = (room - gap - step * (row.length - 1)) / 2;
  return row.map((_, at) => left + at * step + (at >= gapAt ? gap : 0));
}

/**
 * Shares whole suits between the rows: first so that neither is crowded, then in the player's
 * order, then with alternating colours, then evenly.
 */
function twoRows(runs: Card[][], atEase: number, fit: number, suitOf: SuitOf): Card[][] {
  const cards = runs.flat();
  const longest = (rows: Card[][]) => Math.max(...rows.map((row) => row.length));
  const cost = (rows: Card[][]) =>
    1000 * Math.max(longest(rows), Math.floor(atEase)) +
    100 * Number(rows.flat().some((card, at) => card !== cards[at])) +
    10 * rows.flatMap((row) => clashes(row, suitOf)).filter(Boolean).length +
    longest(rows) / 2;
  // Each bit of an even number sends one suit to the front row, so the first stays at the back.
  const { rows: best } = Array.from({ length: 2 ** (runs.length - 1) }, (_, half) => {
    const rows = [0, 1].map((row) => runs.filter((_, at) => ((2 * half) >> at) % 2 === row).flat());
    return { rows, cost: cost(rows) };
  }).reduce((least, each) => (each.cost < least.cost ? each : least));

  // A suit is split only if no row holds it, or for the moment when an exchange swells the hand.
  const mustSplit = longest(best) > fit && (longest(runs) > fit || cards.length > DEALT);
  const middle = Math.floor(cards.length / 2);
  return mustSplit ? [cards.slice(0, middle), cards.slice(middle)] : best;
}
