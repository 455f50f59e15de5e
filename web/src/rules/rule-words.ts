/** House rules in plain words. The catalogue has a message for each key and each choice. */
import type { Value } from "../../generated/protocol";
import { recognised, savedSet } from "./games";
import { dealLimit } from "./limits";
import {
  differences,
  houseRules,
  namesake,
  presetRules,
  rulesInForce,
  valueOf,
  type HouseRule,
  type RuleSet,
} from "./rule-set";
import { settings } from "../storage/settings.svelte";
import { number, t } from "../text";

/** The rule with this value, or its example. */
export function ruleWords(rule: HouseRule, value: Value, part: "" | ".example" = ""): string {
  if ("choices" in rule) return t(`rule-${rule.key}-${value}${part}`);
  if (typeof value !== "number" || value === rule.off) return t(`rule-${rule.key}-none${part}`);
  return t(`rule-${rule.key}-number${part}`, { count: value, value: number(value) });
}

/** Why a rule is barred, given the keys of those that it cannot go with. */
export function clashWords(rules: RuleSet, keys: string[]): string {
  const others = houseRules(rules.game).filter(({ key }) => keys.includes(key));
  const words = (rule: HouseRule) => ruleWords(rule, valueOf(rules, rule.key));
  return others
    .map((rule) => t("rule-clash", { title: t(`rule-${rule.key}`), words: words(rule) }))
    .join(" ");
}

/** Rules that come from a table, and not from set-up, carry Python's text of them. */
const asChosen = (rules: RuleSet) => ("text" in rules ? recognised(settings, rules) : rules);

export function ruleSetName(given: RuleSet): string {
  const rules = asChosen(given);
  return savedSet(settings, rules)?.name ?? t(`preset-${namesake(rules)}`);
}

/** The rules in force that are not as `base` has them. */
export const changesFrom = (base: RuleSet, rules: RuleSet) =>
  differences(rules, base, rulesInForce(rules));

/** The rules in force that are not those of the game that they are named after. */
export function departures(given: RuleSet): string[] {
  const rules = asChosen(given);
  return changesFrom(savedSet(settings, rules)?.rules ?? presetRules(namesake(rules)), rules);
}

/** One line on how long the match is and how far it is from the game that it is named after. */
export function ruleSetBrief(rules: RuleSet): string {
  const [target, deals] = [valueOf(rules, "target"), dealLimit(rules)];
  const changes = departures(rules).length;
  return [
    ...(target ? [t("brief-target", { target })] : []),
    ...(deals ? [t("brief-deals", { deals })] : []),
    ...(changes ? [t("brief-changes", { changes })] : []),
  ].join(" · ");
}
