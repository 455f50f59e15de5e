import { beforeEach, expect, test } from "vitest";

import type { Value } from "../../generated/protocol";
import { newId } from "../storage/ids";
import { readGames } from "../storage/settings-games";
import {
  addRuleSet,
  choose,
  chosenRules,
  deleteRuleSet,
  hasPartners,
  keyOf,
  original,
  recognised,
  renameRuleSet,
  rulesOf,
  savedSet,
  setPartners,
  tidyName,
  updateRuleSet,
  type Games,
  type SavedRuleSet,
} from "./games";
import { presetRules, ruleText, withValue, type RuleSet } from "./rule-set";

let games: Games;
beforeEach(() => void (games = readGames(null)));

const at = (key: string) => rulesOf(games, key) as RuleSet;
const open = (key: string) => choose(games, at(key));
const playing = () => ruleText(chosenRules(games));
const chosenSet = () => savedSet(games, chosenRules(games)) as SavedRuleSet;

function change(changes: Record<string, Value>): void {
  for (const [key, value] of Object.entries(changes))
    choose(games, withValue(chosenRules(games), key, value));
}

test("looking at Call Bridge leaves Callbreak's house rules alone", () => {
  change({ deals: 3 });
  open("call-bridge");
  expect(playing()).toBe("call-bridge");
  open("callbreak");
  expect(playing()).toBe("callbreak,deals=3");
});

test("changing Sides leaves the other Spades game's rules alone", () => {
  open("spades-partners");
  change({ target: 300 });
  open("spades");
  change({ teams: "partners" });
  expect(playing()).toBe("spades,teams=partners");
  expect(ruleText(at("spades-partners"))).toBe("spades-partners,target=300");
});

test("no number of changes turns Callbreak into Call Bridge", () => {
  change(presetRules("call-bridge").values);
  const key = keyOf(games, chosenRules(games));
  expect([key, original(games, key)]).toEqual(["callbreak", presetRules("callbreak")]);
  expect(Object.keys(games.rules)).toEqual(["callbreak"]);
});

test("the Partners switch and set-up show one choice", () => {
  setPartners(games, true);
  change({ target: 300 });
  open("callbreak");
  expect([hasPartners(games), games.chosen.spades]).toEqual([true, "spades-partners"]);
  open("whiz");
  expect(hasPartners(games)).toBe(true);
  setPartners(games, false);
  expect(playing()).toBe("spades");
  setPartners(games, true);
  expect(playing()).toBe("spades-partners,target=300");
});

test("the switch still turns off once Spades itself has been given partners", () => {
  open("spades");
  change({ teams: "partners", board: 4, target: 300 });
  setPartners(games, false);
  expect(playing()).toBe("spades,target=300");
});

test("a saved rule set changes only when its changes are kept", () => {
  choose(games, addRuleSet(games, "Friday", withValue(at("whiz"), "target", 300), newId()));
  change({ target: 400 });
  expect([playing(), ruleText(chosenSet().rules)]).toEqual(["whiz,target=400", "whiz,target=300"]);
  updateRuleSet(games, chosenSet(), chosenRules(games));
  renameRuleSet(chosenSet(), "Saturday");
  expect([chosenSet().name, ruleText(chosenSet().rules)]).toEqual(["Saturday", "whiz,target=400"]);
  expect(games.rules).toEqual({});
  expect(readGames(JSON.parse(JSON.stringify(games)))).toEqual(games);

  change({ target: 450 });
  deleteRuleSet(games, chosenSet());
  expect([playing(), games.rules, games.ruleSets]).toEqual(["whiz", {}, []]);
});

test("a rule set that arrives twice is kept once, and one of a taken name replaces nothing", () => {
  const name = "F".repeat(40);
  for (const key of ["whiz", "mirror", "whiz", "mirror"]) addRuleSet(games, name, at(key), newId());
  expect(games.ruleSets.map((set) => [set.name, ruleText(set.rules)])).toEqual([
    [name, "whiz"],
    [`${"F".repeat(36)} (2)`, "mirror"],
  ]);
});

test.each([
  ["  Friday \n night ", "Friday night"],
  ["\u200b\u3164 ", ""],
  ["\u202eabc", "abc"],
  ["पुर्\u200dयाउ", "पुर्\u200dयाउ"],
  ["🃏".repeat(50), "🃏".repeat(40)],
])("the name %j is kept as %j", (typed, kept) => expect(tidyName(typed)).toBe(kept));

test("a table's rules are known as the game that the player made them from", () => {
  const bridge = presetRules("call-bridge");
  const atTable = withValue(withValue(bridge, "min_call", 1), "max_call", 8);
  expect(keyOf(games, recognised(games, atTable))).toBe("call-bridge");
  choose(games, { ...atTable, preset: "callbreak" });
  expect(keyOf(games, recognised(games, atTable))).toBe("callbreak");
  expect(keyOf(games, recognised(games, bridge))).toBe("call-bridge");

  const jokers = withValue(presetRules("spades-jokers"), "target", 300);
  addRuleSet(games, "Our family", jokers, newId());
  expect(savedSet(games, recognised(games, jokers))?.name).toBe("Our family");
});
