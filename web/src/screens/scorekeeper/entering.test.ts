import { expect, test } from "vitest";

import { callingOrder, figureCount, tricksSoFar, upTo, usualCalls } from "./entering";

const partners = { tricks: 13, calls: upTo(3).map(() => upTo(13)), side_calls: upTo(26).slice(6) };

test("the player after the dealer calls first, at a table of any size", () => {
  expect(callingOrder(5, 8)).toEqual([4, 0, 1, 2, 3]);
  expect(callingOrder(2, 3)).toEqual([0, 1]);
});

test("calls start at one that the rules allow", () => {
  expect(usualCalls(4, partners)).toEqual([2, 2, 2, 2]);
  expect(usualCalls(2, partners)).toEqual([6, 6]);
});

test("partners bid as one, unless they have not or may not", () => {
  expect(figureCount({ deals: [] }, partners)).toBe(2);
  expect(figureCount({ deals: [{ calls: [0, 4, 4, 3], won: [0, 4, 5, 4] }] }, partners)).toBe(4);
  expect(figureCount({ deals: [] }, { ...partners, side_calls: [] })).toBe(4);
});

test("the last player whose tricks are not set is offered the rest", () => {
  expect(tricksSoFar(["blind", 6, 5], [null, null, 7], [1, 0, 2], 17)).toEqual({
    offered: 0,
    won: [4, 6, 7],
  });
});
