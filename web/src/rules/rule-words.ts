/** House rules in plain words. The catalogue has a message for each key and each choice. */
import type { Value } from "../../generated/protocol";
import {
  differences,
  houseRules,
  ruleCode,
  rulesInForce,
  valueOf,
  type HouseRule,
  type RuleSet,
} from "./rule-set";
import { number, t } from "../text";

/** The rule with this value, or its example. */
export function ruleWords(rule: HouseRule, value: Value, part: "" | ".example" = ""): string {
  const params = typeof value === "number" ? { count: value, value: number(value) } : undefined;
  return t(ruleCode(rule, value) + part, params);
}

/** Why a rule is barred, given the keys of those that it cannot go with. */
export function clashWords(rules: RuleSet, keys: string[]): string {
  const others = houseRules(rules.game).filter(({ key }) => keys.includes(key));
  const words = (rule: HouseRule) => ruleWords(rule, valueOf(rules, rule.key));
  return others
    .map((rule) => t("rule-clash", { title: t(`rule-${rule.key}`), words: words(rule) }))
    .join(" ");
}

/** The rules in force that are not as `base` has them. */
export const changesFrom = (base: RuleSet, rules: RuleSet) =>
  differences(rules, base, rulesInForce(rules));
