import { expect, test } from "vitest";

import type { Game, Summary } from "../../../generated/protocol";
import { climb } from "./ladder";

const WIN = {
  ...{ preset: "callbreak", opponents: "strong", practice: null, over: true, place: 1 },
  ...{ total: 14, deals: 5, made: 4, missed: 1, nils: 0, nils_made: 0, hints: 0, undos: 0 },
} as Summary;
const SPADES = { preset: "spades-partners", total: 510 };

const done = (game: Game, ...changes: Partial<Summary>[]) =>
  climb(
    game,
    changes.map((change) => ({ ...WIN, ...change })),
  ).flatMap(({ isDone }, at) => (isDone ? [at + 1] : []));

test("a win counts against weaker bots too, and only at its own game", () => {
  expect(done("callbreak", {})).toEqual([1, 2, 4]);
  expect(done("callbreak", { opponents: "beginner" })).toEqual([1]);
  expect(done("spades", {})).toEqual([]);
});

test.each([{ hints: 1 }, { undos: 1 }])("a win with %j takes only the first two steps", (help) =>
  expect(done("callbreak", { opponents: "expert", made: 5, total: 20, ...help })).toEqual([1, 2]),
);

test.each([
  { place: 2 },
  { over: false },
  { deals: 1 },
  { opponents: "friends" },
  { practice: "again" },
  { practice: "watched" },
])("a match with %j takes no step", (change) => expect(done("callbreak", change)).toEqual([]));

test("Callbreak's feats are every call made, and a high score in the usual five deals", () => {
  expect(done("callbreak", { made: 5 })).toContain(3);
  expect(done("callbreak", { total: 18 })).toContain(5);
  expect(done("callbreak", { total: 30, deals: 10 })).not.toContain(5);
});

test("Spades' feats are a nil, and a win with no bid or nil lost, to the usual target", () => {
  expect(done("spades", { ...SPADES, place: 2, nils: 1, nils_made: 1 })).toEqual([3]);
  expect(done("spades", { ...SPADES, missed: 0 })).toEqual([1, 2, 4, 5]);
  expect(done("spades", { ...SPADES, missed: 0, nils: 1 })).toEqual([1, 2, 4]);
  expect(done("spades", { ...SPADES, total: 60 })).toEqual([]);
});

test("the last step takes three wins", () => {
  const expert = { opponents: "expert" };
  expect(done("callbreak", expert, expert, {})).toEqual([1, 2, 4, 6]);
  expect(done("callbreak", expert, expert, expert)).toContain(7);
});
