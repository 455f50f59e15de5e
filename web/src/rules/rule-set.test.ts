import { expect, test } from "vitest";

import { VECTORS } from "../../generated/rule-vectors";
import { bagLimit, dealLimit, targetOf } from "./limits";
import { parseRules } from "./link";
import {
  clashes,
  houseRules,
  namesake,
  nearestPreset,
  range,
  readRuleSet,
  rulesInForce,
  ruleText,
  type NumberRule,
  type RuleSet,
} from "./rule-set";

const rules = (text: string) => parseRules(text) as RuleSet;
const [sound, refused] = [VECTORS.filter((v) => v.text), VECTORS.filter((v) => !v.text)];

test("rules that Python takes are read, written and named as Python does it", () => {
  expect(sound.length).toBeGreaterThan(200);
  for (const { game, values, text, preset } of sound) {
    const read = rules(text ?? "");
    expect([read.game, read.values, ruleText(read)]).toEqual([game, values, text]);
    expect(readRuleSet({ game, values })).toEqual({ game, values });
    expect([text, nearestPreset({ game, values })]).toEqual([text, preset]);
  }
});

test("rules that Python refuses are refused", () => {
  expect(refused.length).toBeGreaterThan(200);
  for (const { game, values } of refused) {
    expect([values, readRuleSet({ game, values })]).toEqual([values, undefined]);
    expect(parseRules(ruleText({ game, values, preset: game }))).toHaveProperty("why");
  }
});

test("rules stored before a rule existed have its default", () => {
  const stored: RuleSet = { game: "spades", values: { target: null, floor: -100 } };
  expect(ruleText(stored)).toBe("spades,target=none,floor=-100");
});

test.each([
  ["callbreak,beat=free,undertrump=free,min_call=2,max_call=12", "callbreak"],
  ["spades,teams=partners", "spades"],
  ["spades-partners,teams=solo", "spades"],
  ["whiz,bidding=mirror", "mirror"],
  ["spades-jokers,trumps=spades", "spades-partners"],
])("%s goes by the name %s", (text, name) => expect(namesake(rules(text))).toBe(name));

test.each([
  ["spades", ["board", "blind_pass"]],
  ["spades,blind_nil=always,bags=off", ["bag_limit", "board", "blind_pass"]],
  ["spades-partners,blind_nil=behind", []],
  ["spades-jokers", ["failed_nil", "blind_nil", "blind_pass"]],
])("%s hides %j", (text, hidden) => {
  const shown = rulesInForce(rules(text));
  const others = houseRules("spades").filter((rule) => !shown.includes(rule));
  expect(others.map(({ key }) => key).sort()).toEqual(hidden.sort());
});

test("a clash names the other rules, and narrows a number's range", () => {
  const jokers = rules("spades-jokers");
  const whiz = { ...jokers, values: { ...jokers.values, bidding: "whiz" } };
  expect(clashes(whiz, "bidding").sort()).toEqual(["board", "nil"]);
  const rangeOf = (key: string, text: string) =>
    range(houseRules("callbreak").find((rule) => rule.key === key) as NumberRule, rules(text));
  expect(rangeOf("min_call", "callbreak")).toEqual([1, 8]);
  expect(rangeOf("min_total", "callbreak,max_call=2")).toEqual([0, 8]);
  expect(rangeOf("max_call", "callbreak,min_total=9")).toEqual([3, 13]);
});

test.each([
  ["callbreak", [undefined, 5, undefined]],
  ["callbreak,target=20", [undefined, 5, undefined]],
  ["callbreak,target=20,deals=100", [20, undefined, undefined]],
  ["spades", [200, undefined, 5]],
  ["spades,target=none,bags=off", [undefined, 100, undefined]],
])("the target, deals and bags that %s shows", (text, limits) =>
  expect([targetOf, dealLimit, bagLimit].map((limit) => limit(rules(text)))).toEqual(limits),
);
