/** Where the cards of a hand lie: in two rows when one would leave strips too thin to tap. */
import type { Card } from "../../generated/protocol";
import { suitOf } from "../text";

const ASPECT = 1.4;
const TARGET = 44;
/** As parts of a card's height: the room for it to rise, and how much of the back row shows. */
const LIFT = 0.15;
const BACK_ROW = 0.6;

export interface Spot {
  card: Card;
  x: number;
  y: number;
}

const isRed = (card: Card) => "HD".includes(suitOf(card));

/** Keeps each suit's order, and once a suit is gone moves the others so that colours alternate. */
export function alternateColours(hand: Card[]): Card[] {
  const suits = [...new Set(hand.map(suitOf))].map((suit) =>
    hand.filter((c) => suitOf(c) === suit),
  );
  const red = suits.filter((suit) => suit.some(isRed));
  const black = suits.filter((suit) => !suit.some(isRed));
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  return outer.flatMap((suit, at) => [...suit, ...(inner[at] ?? [])]);
}

export function layOut(hand: Card[], width: number, height: number) {
  const tall = width < 4 * height;
  const cardHeight = height / (1 + LIFT + (tall ? BACK_ROW : 0));
  const cardWidth = cardHeight / ASPECT;
  const fit = Math.max(7, 1 + Math.floor((width - cardWidth) / Math.max(TARGET, 0.62 * cardWidth)));
  const cards = alternateColours(hand);
  const rows = tall && cards.length > fit ? twoRows(cards, fit) : [cards];

  const top = rows.length === 1 && tall ? LIFT + BACK_ROW / 2 : LIFT;
  const spots = rows.flatMap((row, depth) => {
    const step = Math.min(0.86 * cardWidth, (width - cardWidth) / Math.max(row.length - 1, 1));
    const left = (width - cardWidth - step * (row.length - 1)) / 2;
    const y = (top + depth * BACK_ROW) * cardHeight;
    return row.map((card, at): Spot => ({ card, x: left + at * step, y }));
  });
  return { cardWidth, spots };
}

/** Breaks between suits if both rows then fit, as evenly as it can. */
function twoRows(cards: Card[], fit: number): Card[][] {
  const middle = cards.length / 2;
  const between = (at: number) => cards[at - 1]?.[1] !== cards[at]?.[1];
  const [split = Math.floor(middle)] = [...cards.keys()]
    .filter((at) => at <= fit && cards.length - at <= fit && between(at))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [cards.slice(0, split), cards.slice(split)];
}
