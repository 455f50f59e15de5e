import { expect, test } from "vitest";

import { Effort } from "./effort";

function after(times: number[]): boolean {
  const effort = new Effort();
  times.forEach((time) => effort.record(time));
  return effort.small;
}

const quick = (count: number) => Array<number>(count).fill(50);

test("a slow move now and then keeps the full search", () => {
  expect(after([900, 900, ...quick(12), 900])).toBe(false);
});

test("a slow phone takes the small search, and keeps it", () => {
  expect(after([600, 5, 600, 5, 600, ...quick(30)])).toBe(true);
});
