import { expect, test } from "vitest";

import { readProgress } from "./learning.svelte";

test("what is damaged is left out, and the rest is kept", () => {
  const mistake = { match: "m", game: "spades", deal: 1, move: 9 };
  const stored = {
    solved: ["a", 3],
    mistakes: [null, mistake, { match: "m" }],
    daily: { "2027-01-01 spades": { id: "d" }, "2027-01-02 spades": { id: "e", result: {} } },
  };
  expect(readProgress(stored)).toEqual({
    solved: ["a"],
    mistakes: [mistake],
    daily: { "2027-01-01 spades": { id: "d" } },
  });
  expect(readProgress("nonsense")).toEqual({ solved: [], mistakes: [], daily: {} });
});
