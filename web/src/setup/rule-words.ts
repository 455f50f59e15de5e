/** House rules in plain words. The catalogue has a message for each key and each choice. */
import type { Value } from "../../generated/protocol";
import { number, t } from "../text";
import { changesFrom, nearestPreset, targetOf, type RuleSet } from "../rules/rule-set";

/** The rule with this value, or its example. */
export function ruleWords(key: string, value: Value, part: "" | ".example" = ""): string {
  if (typeof value !== "number") return t(`rule-${key}-${value ?? "none"}${part}`);
  return t(`rule-${key}-number${part}`, { count: value, value: number(value) });
}

export const ruleSetName = (rules: RuleSet) => t(`preset-${nearestPreset(rules)}`);

/** One line on how long the match is and how far it is from its preset. */
export function ruleSetBrief(rules: RuleSet): string {
  const [target, deals] = [targetOf(rules), rules.values.deals];
  const preset = nearestPreset(rules);
  const changes = changesFrom(preset, rules);
  return [
    ...(preset === "call-bridge" ? [ruleSetName(rules)] : []),
    target ? t("brief-target", { target }) : t("brief-deals", { deals: Number(deals) }),
    ...(changes ? [t("brief-changes", { changes })] : []),
  ].join(" · ");
}
