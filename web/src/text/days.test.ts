import { expect, test } from "vitest";

import { dayOf, streak } from "./days";

const NEW_YEAR = new Date(2027, 0, 1, 23, 59);

test("a day is the local one, up to its last minute, and counts back over a year's end", () => {
  expect([0, 1].map((back) => dayOf(NEW_YEAR, back))).toEqual(["2027-01-01", "2026-12-31"]);
});

test("a streak lasts until a whole day has been missed", () => {
  expect(streak(["2026-12-30", "2026-12-31", "2027-01-01"], NEW_YEAR)).toBe(3);
  expect(streak(["2026-12-28", "2026-12-30", "2026-12-31"], NEW_YEAR)).toBe(2);
  expect(streak(["2026-12-30"], NEW_YEAR)).toBe(0);
});
