import { expect, test } from "vitest";

import { isNews, merge } from "./merge";

interface Thing {
  id: string;
  text: string;
}

const course = ({ text }: Thing) => [...text];

function apply(ours: Thing[], theirs: Thing[]): Thing[] {
  const kept = new Map(ours.map((each) => [each.id, each]));
  for (const { id, entry } of merge(ours, theirs, course).filter(isNews))
    kept.set(id, { ...entry, id });
  return [...kept.values()];
}

test.each([
  ["ab", "known"],
  ["a", "known"],
  ["abc", "updated"],
  ["ax", "parted"],
  ["xbcd", "parted"],
])("beside ab, %s is %s", (text, outcome) => {
  const [placed] = merge([{ id: "s", text: "ab" }], [{ id: "s", text }], course);
  expect([placed?.outcome, placed?.id === "s"]).toEqual([outcome, outcome !== "parted"]);
});

test("whatever three devices write and exchange, nothing is lost and nothing multiplies", () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const devices: Thing[][] = [0, 1, 2].map(() => [{ id: "s", text: "" }]);
  for (let step = 0; step < 300; step++) {
    const [at, theirs] = [below(3), devices[below(3)] ?? []];
    const ours = devices[at] ?? [];
    const written = below(ours.length);
    if (below(2)) {
      devices[at] = ours.map((each, n) =>
        n === written ? { ...each, text: each.text + below(2) } : each,
      );
      continue;
    }
    const merged = (devices[at] = apply(ours, theirs));
    for (const { text } of [...ours, ...theirs])
      expect(merged.some((each) => each.text.startsWith(text))).toBe(true);
    expect(merge(merged, theirs, course).filter(isNews)).toEqual([]);
  }
});
