import { expect, test } from "vitest";

import type { Summary } from "../../../generated/protocol";
import { harderLevel, luck, total, trend } from "./statistics";

const match = (changes: Partial<Summary>) =>
  ({
    opponents: "casual",
    place: 2,
    sides: 4,
    hints: 0,
    undos: 0,
    total: 0,
    ...changes,
  }) as Summary;
const some = (count: number, changes: Partial<Summary>) =>
  Array<Summary>(count).fill(match(changes));

test("chance gives a hand three spades 28.6% of the time, and 3.25 on average", () => {
  const { chances, low, high, side } = luck(Array<number>(100).fill(3), 13);
  expect(chances[3]).toBeCloseTo(0.2863, 4);
  expect([low, high].map((each) => each.toFixed(2))).toEqual(["2.98", "3.52"]);
  expect(side).toBe(0);
  expect(luck(Array<number>(100).fill(2), 13).side).toBe(-1);
});

test("a harder level is suggested after five unaided wins in ten, or eight with a partner", () => {
  const losses = some(5, {});
  expect(harderLevel([...some(5, { place: 1 }), ...losses], "casual")?.next).toBe("strong");
  expect(harderLevel([...some(5, { place: 1, hints: 1 }), ...losses], "casual")).toBeUndefined();
  expect(harderLevel([...some(6, {}), ...some(9, { place: 1 })], "casual")).toBeUndefined();
  expect(harderLevel(some(7, { place: 1, sides: 2 }), "casual")).toBeUndefined();
  expect(harderLevel(some(9, { place: 1, opponents: "expert" }), "expert")).toBeUndefined();
});

test("a trend runs from the oldest match to the latest, in at most 100 points", () => {
  const mean = (matches: Summary[]) => total(matches, "total") / matches.length;
  expect(trend([match({ total: 3 }), match({ total: 1 })], mean).values).toEqual([1, 3]);
  const { values } = trend([...some(2500, { total: 2 }), ...some(2500, {})], mean);
  expect([values.length <= 100, values[0], values.at(-1)]).toEqual([true, 0, 2]);
});
