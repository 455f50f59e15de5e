import { expect, test } from "vitest";

import { packRules, unpackRules } from "./link";
import { presetRules, withValue } from "./rule-set";

const rules = withValue(presetRules("whiz"), "target", 300);

test("a link reads as its manual says", () =>
  expect(packRules("Friday night", rules)).toBe("whiz,target=300/Friday%20night"));

test.each(["दसैँ 🃏", "a/b#c?d=%+&", "<img src=x>", "Gran's (old) way!", "etc."])(
  "a rule set named %j comes through a chat app",
  (name) => {
    const packed = packRules(name, rules);
    for (const sent of [
      packed,
      `${packed}.`,
      `${packed}),`,
      packed.replace(/[,=]/g, encodeURIComponent),
    ])
      expect(unpackRules(sent)).toEqual({ name, rules });
  },
);

test("a link cut short anywhere gives its own rules or none", () => {
  const packed = packRules("दसैँ", rules);
  for (let length = 0; length < packed.length; length++) {
    const read = unpackRules(packed.slice(0, length));
    expect("why" in read ? read : read.rules).toBeOneOf([{ why: "damaged" }, rules]);
  }
});

test.each([
  ["poker/A", { why: "unknown", word: "poker" }],
  ["constructor/A", { why: "unknown", word: "constructor" }],
  ["spades,undertrump=free/A", { why: "unknown", word: "undertrump=free" }],
  ["spades,deals=101/A", { why: "unknown", word: "deals=101" }],
  ["spades,deals=none/A", { why: "unknown", word: "deals=none" }],
  ["spades,deals=1,deals=2/A", { why: "damaged" }],
  ["spades,deals/A", { why: "damaged" }],
  ["spades/%E2%80%8B", { why: "damaged" }],
  [`spades/${"A".repeat(5000)}`, { why: "damaged" }],
  ["whiz,board=4/A", { why: "clash", keys: ["board", "bidding"] }],
])("%.30s is refused", (packed, fault) => expect(unpackRules(packed)).toEqual(fault));
