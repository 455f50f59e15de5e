import { expect, test, vi } from "vitest";

import { presetRules, withValue } from "../../rules/rule-set";
import { ruleChanges } from "./notices";

vi.mock("../../storage/settings.svelte", () => ({
  settings: { chosen: {}, rules: {}, ruleSets: [] },
}));

const callbreak = presetRules("callbreak");

test("a change of rules names each rule that changed, one that went back to the usual too", () => {
  const short = withValue(callbreak, "deals", 3);
  expect(ruleChanges(callbreak, short)).toEqual([expect.stringMatching(/^Deals: .*3/)]);
  expect(ruleChanges(short, callbreak)).toEqual([expect.stringMatching(/^Deals: .*5/)]);
});

test("another game is named, with how it departs from its usual rules", () => {
  const spades = withValue(presetRules("spades-partners"), "target", 300);
  expect(ruleChanges(callbreak, spades)).toEqual([
    "Partner Spades",
    expect.stringContaining("300"),
  ]);
});
