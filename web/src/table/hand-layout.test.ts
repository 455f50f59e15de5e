import { expect, test } from "vitest";

import type { Suit } from "../../generated/protocol";
import { suitOf } from "../text";
import { alternateColours, layOut } from "./hand-layout";

const cards = (text: string) => text.split(" ");

test.each([
  ["SHCD", "SHCD"],
  ["SCD", "SDC"],
  ["SHD", "HSD"],
  ["SC", "SC"],
])("colours alternate in %s", (suits, order) => {
  expect(alternateColours([...suits] as Suit[]).join("")).toBe(order);
});

test("there is a gap between two suits of one colour", () => {
  const hand = cards("AS KH 3D");
  const [spade = 0, heart = 0, diamond = 0] = layOut(hand, 352, 164, suitOf).spots.map(
    ({ x }) => x,
  );
  expect(diamond - heart).toBeGreaterThan(heart - spade + 20);
});

test("a phone's two rows break between suits when both then fit", () => {
  const { spots } = layOut(cards("AS KS 2S AH KH 2H AC KC 2C AD KD 3D 2D"), 352, 164, suitOf);
  const back = spots.filter(({ y }) => y === spots[0]?.y).map(({ card }) => card);
  expect(back).toEqual(cards("AS KS 2S AH KH 2H"));
});

test("every card of every size of hand is inside the box, with 44 px to tap, or 40 in an exchange", () => {
  const suit = cards("BJ LJ AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S");
  for (const [width, height] of [
    [352, 164],
    [632, 88],
    [1270, 184],
  ] as const) {
    for (let count = 1; count <= 15; count++) {
      const { spots, cardWidth } = layOut(suit.slice(0, count), width, height, suitOf);
      expect(spots).toHaveLength(count);
      spots.forEach(({ x, y }, at) => {
        const next = spots[at + 1];
        expect(Math.min(x, width - x - cardWidth, height - y - 1.4 * cardWidth)).toBeGreaterThan(
          -0.01,
        );
        if (next)
          expect(Math.max(next.x - x, next.y - y)).toBeGreaterThanOrEqual(count > 13 ? 40 : 44);
      });
    }
  }
});
