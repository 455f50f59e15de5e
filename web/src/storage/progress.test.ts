import { expect, test } from "vitest";

import { addMistakes, addSolved, mergeProgress, readProgress } from "./progress";

test("what is damaged is left out, and the rest is kept", () => {
  const mistake = { match: "m", game: "spades", deal: 1, move: 9 };
  const stored = {
    solved: ["a", 3],
    mistakes: [null, mistake, { match: "m" }],
    attempts: [{ id: "a", unaided: true }, { id: "b" }],
    daily: { "2027-01-01 spades": { id: "d" }, "2027-01-02 spades": { id: "e", result: {} } },
  };
  expect(readProgress(stored)).toEqual({
    solved: ["a"],
    mistakes: [mistake],
    attempts: [{ id: "a", unaided: true }],
    daily: { "2027-01-01 spades": { id: "d" } },
  });
  expect(readProgress("nonsense")).toEqual({ solved: [], mistakes: [], attempts: [], daily: {} });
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

test("a merge keeps the first try at each puzzle, and the longer wait of each mistake", () => {
  const later = { ...REVIEWED, tries: 2, due: "2027-01-05" };
  const ours = readProgress({
    mistakes: [{ ...REVIEWED }],
    attempts: [{ id: "a", unaided: false }],
  });
  const attempts = ["a", "b"].map((id) => ({ id, unaided: true }));
  expect(mergeProgress(ours, readProgress({ mistakes: [later], attempts }))).toBe(true);
  expect(ours.mistakes).toEqual([later]);
  expect(ours.attempts).toEqual([{ id: "a", unaided: false }, attempts[1]]);
  expect(mergeProgress(ours, readProgress({ mistakes: [REVIEWED] }))).toBe(false);
});
