/** Where the cards of a hand lie: in two rows when one would leave strips too thin to tap. */
import type { Card, Suit } from "../../generated/protocol";

const ASPECT = 1.4;
const TARGET = 44;
/** As parts of a card's height: the room for it to rise, and how much of the back row shows. */
const LIFT = 0.15;
const BACK_ROW = 0.6;

export interface Spot {
  card: Card;
  x: number;
  y: number;
  /** In the back row, where only its corner shows. */
  behind: boolean;
}

type SuitOf = (card: Card) => Suit;

const isRed = (suit: Suit) => suit === "H" || suit === "D";

/** The suits with their colours alternating, as far as they can. */
export function alternateColours(suits: Suit[]): Suit[] {
  const [red, black] = [suits.filter(isRed), suits.filter((suit) => !isRed(suit))];
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  return outer.flatMap((suit, at) => [suit, ...inner.slice(at, at + 1)]);
}

/** Whether a card begins a suit of the same colour as the one before it. */
function needsGap(card: Card, before: Card | undefined, suitOf: SuitOf): boolean {
  if (!before || suitOf(card) === suitOf(before)) return false;
  return isRed(suitOf(card)) === isRed(suitOf(before));
}

export function layOut(cards: Card[], width: number, height: number, suitOf: SuitOf) {
  const tall = width < 4 * height;
  const cardHeight = height / (1 + LIFT + (tall ? BACK_ROW : 0));
  const cardWidth = cardHeight / ASPECT;
  const fit = Math.max(7, 1 + Math.floor((width - cardWidth) / Math.max(TARGET, 0.62 * cardWidth)));
  const rows = tall && cards.length > fit ? twoRows(cards, fit, suitOf) : [cards];

  const top = rows.length === 1 && tall ? LIFT + BACK_ROW / 2 : LIFT;
  const spots = rows.flatMap((row, depth) => {
    const room = width - cardWidth;
    const gapAt = row.findIndex((card, at) => needsGap(card, row[at - 1], suitOf));
    const spare = Math.max(0, room - TARGET * (row.length - 1));
    const gap = gapAt < 0 ? 0 : Math.min(0.5 * cardWidth, spare);
    const step = Math.min(0.86 * cardWidth, (room - gap) / Math.max(row.length - 1, 1));
    const left = (room - gap - step * (row.length - 1)) / 2;
    const [y, behind] = [(top + depth * BACK_ROW) * cardHeight, depth < rows.length - 1];
    return row.map((card, at): Spot => {
      return { card, x: left + at * step + (at >= gapAt ? gap : 0), y, behind };
    });
  });
  return { cardWidth, spots };
}

/** Breaks between suits if both rows then fit, as evenly as it can. */
function twoRows(cards: Card[], fit: number, suitOf: SuitOf): Card[][] {
  const middle = cards.length / 2;
  const suits = cards.map(suitOf);
  const between = (at: number) => suits[at - 1] !== suits[at];
  const [split = Math.floor(middle)] = [...cards.keys()]
    .filter((at) => at <= fit && cards.length - at <= fit && between(at))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [cards.slice(0, split), cards.slice(split)];
}
