import { expect, test, vi } from "vitest";

import type { Card } from "../../generated/protocol";
import { readSettings, SUIT_ORDERS } from "../storage/settings.svelte";
import { suitOf } from "../text";
import { layOut, type Spot } from "./hand-layout";
import { suitRuns } from "./hand-order";

vi.setConfig({ testTimeout: 60_000 });

const USUAL = readSettings(null);
const PHONE = { width: 352, height: 164 };
const LANDSCAPE = { width: 632, height: 96 };

const cards = (text: string) => text.split(" ");
const spotsOf = (dealt: Card[], box = PHONE, left = dealt, order = USUAL) =>
  layOut(suitRuns(dealt, suitOf, order), left, box, suitOf).spots;
const rowsOf = (spots: Spot[]) =>
  [true, false].map((back) => spots.filter((s) => s.topmost === back).map(({ card }) => card));

/** A hand of every shape that so many cards can have. */
function* hands(count: number, suits = "SHCD"): Generator<Card[]> {
  if (!suits) return void (count || (yield []));
  for (let length = 0; length <= Math.min(count, 13); length++) {
    const run = [..."AKQJT98765432".slice(0, length)].map((rank) => rank + suits[0]);
    for (const rest of hands(count - length, suits.slice(1))) yield [...run, ...rest];
  }
}

test.each([
  ["SHCD", "high", "AS 2S AH AC AD", "AS 2S AH AC AD"],
  ["SHCD", "high", "AS AC AD", "AS AD AC"],
  ["SHCD", "high", "AS AH AD", "AH AS AD"],
  ["DCHS", "low", "AS 2S AH AC AD", "AD AC AH 2S AS"],
  ["DCHS", "high", "AS AH", "AH AS"],
  ["SHDC", "high", "AS AH AD", "AS AH AD"],
])("in the order %s with %s cards first, %s is held as %s", (suitOrder, rankOrder, hand, held) => {
  const order = readSettings({ suitOrder, rankOrder });
  expect(suitRuns(cards(hand), suitOf, order).flat()).toEqual(cards(held));
});

test("there is a gap between two suits of one colour", () => {
  const [spade = 0, heart = 0, diamond = 0] = spotsOf(cards("AS AH AD"), PHONE, undefined, {
    ...USUAL,
    suitOrder: "SHDC",
  }).map(({ x }) => x);
  expect(diamond - heart).toBeGreaterThan(heart - spade + 20);
});

test("two rows keep the player's order if they can, and else move a whole suit", () => {
  const back = (hand: string) => rowsOf(spotsOf(cards(hand)))[0];
  expect(back("AS KS 2S AH KH 2H AC KC 2C AD KD 3D 2D")).toEqual(cards("AS KS 2S AH KH 2H"));
  expect(back("AS KS QS 2S AH KH QH JH 2H AC KC AD KD")).toEqual(cards("AS KS QS 2S AD KD"));
});

test.each(SUIT_ORDERS)("in the order %s, only a suit too long for a row is split", (suitOrder) => {
  for (const hand of hands(13)) {
    const [back = [], front = []] = rowsOf(spotsOf(hand, PHONE, hand, { ...USUAL, suitOrder }));
    const split = new Set(back.map(suitOf).filter((suit) => front.map(suitOf).includes(suit)));
    const long = [..."SHCD"].filter((suit) => hand.filter((c) => suitOf(c) === suit).length > 8);
    expect([...split], hand.join(" ")).toEqual(long);
  }
});

test("no card changes row, or gets narrow, as the others are played", () => {
  for (const [shape, hand] of [...hands(13)].filter((_, at) => at % 3 === 0).entries()) {
    const heights = new Map(spotsOf(hand).map(({ card, y }) => [card, y]));
    const left = [...hand];
    while (left.splice((shape + 5 * left.length) % left.length, 1).length) {
      const spots = spotsOf(hand, PHONE, left);
      const kept = spots.filter(({ card, y, narrow }) => y === heights.get(card) && !narrow);
      expect(kept).toHaveLength(left.length);
    }
  }
});

test.each([
  [PHONE, 13],
  [PHONE, 15],
  [{ width: 353, height: 140 }, 15],
  [LANDSCAPE, 13],
  [LANDSCAPE, 14],
  [{ width: 632, height: 132 }, 15],
  [{ width: 930, height: 184 }, 15],
])("in %j, each of %i cards shows 44 px to tap", (box, count) => {
  for (const hand of hands(count)) {
    const spots = spotsOf(hand, box);
    const shown = spots.map(({ x, y }, at) => {
      const next = spots[at + 1];
      return x < 0 ? 0 : (next?.y === y ? next.x : box.width) - x;
    });
    expect(spots.filter(({ narrow }, at) => !narrow && (shown[at] ?? 0) > 43.99)).toHaveLength(
      count,
    );
  }
});

test("a card that shows less than 44 px is known to be narrow", () => {
  const hand = cards("AS KS QS JS AH KH QH JH AC KC QC JC AD");
  const narrow = (box: typeof PHONE) => spotsOf(hand, box).filter((spot) => spot.narrow).length;
  expect(narrow({ width: 560, height: 96 })).toBe(12);
  expect(narrow({ width: 313, height: 146 })).toBe(7);
});
