import { expect, test } from "vitest";

import { addMistakes, addSolved, readProgress } from "./progress";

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

const FIRST = { match: "m", game: "spades", deal: 1, move: 9 } as const;
const [REVIEWED, RETRIED] = [
  { ...FIRST, position: "p" },
  { ...FIRST, match: "again-1", position: "p" },
];

test.each([FIRST, REVIEWED])("a retry adds no second puzzle of %j, nor a solved one", (stored) => {
  const progress = readProgress({ mistakes: [{ ...stored }] });
  addMistakes(progress, [REVIEWED, RETRIED]);
  expect(progress.mistakes).toEqual([REVIEWED]);
  addSolved(progress, ["p"]);
  addMistakes(progress, [RETRIED]);
  expect(progress.mistakes).toEqual([]);
});

test("a mistake that was solved before positions were kept stays solved", () => {
  const progress = readProgress({ solved: ["m 1 9"] });
  addMistakes(progress, [REVIEWED, RETRIED]);
  expect(progress.mistakes).toEqual([]);
});
