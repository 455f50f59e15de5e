import { readFileSync } from "node:fs";

import { expect, test } from "vitest";

import { readScoreSheet } from "./score-sheet";

const [first, second] = [1, 2].map((version) => {
  const sample = new URL(`../../../tests/stored/sheet-${version}.json`, import.meta.url);
  return JSON.parse(readFileSync(sample, "utf8"));
});

test.each([first, second])("a stored sheet of each version opens whole", (stored) => {
  expect(readScoreSheet(stored)).toMatchObject(stored);
});

test.each([
  { players: ["Sita"] },
  { players: ["A", "B"], dealer: 2 },
  { deals: [{ calls: [3, "4"], won: [6, 7] }] },
  { deals: [{ points: [51, null], bags: [1, 0] }] },
  { draft: { won: "7" } },
])("a sheet with %j is not sound", (damage) => {
  expect(readScoreSheet({ ...second, ...damage })).toBeUndefined();
});
