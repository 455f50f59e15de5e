import { expect, test } from "vitest";

import { levelOf, nearest } from "./level";
import { GRADES } from "./themes";

const PUZZLES = GRADES.flatMap((topic) =>
  Array.from({ length: 40 }, (_, at) => ({ id: `${topic} ${at}`, topic })),
);

/** The grades that are served, by their first letters, as the tries go well (+) or badly (-). */
function served(skill: number | undefined, tries: string): string {
  const attempts: { id: string; unaided: boolean }[] = [];
  for (const mark of tries) {
    const fresh = PUZZLES.filter(({ id }) => !attempts.some((each) => each.id === id));
    const id = nearest(fresh, levelOf(skill, attempts, PUZZLES))?.id ?? "";
    attempts.push({ id, unaided: mark === "+" });
  }
  return attempts.map(({ id }) => id[0]).join("");
}

test("the first puzzle suits the skill shown in matches", () => {
  expect([undefined, 0, 1, 2, 3].map((skill) => served(skill, "+")).join("")).toBe("eemmh");
});

test("puzzles grow harder as they are solved, and easier as they are missed", () => {
  expect(served(0, "++++++++")).toBe("eemmmmhh");
  expect(served(3, "------")).toBe("hhmmee");
});

test("the other game's puzzles change nothing", () => {
  expect(levelOf(3, [{ id: "other", unaided: false }], PUZZLES)).toBe(2);
});
