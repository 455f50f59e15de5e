/** What a rule set is called on this device, where the player may have saved it under a name. */
import { recognised, savedSet } from "../rules/games";
import { dealLimit } from "../rules/limits";
import { namesake, presetRules, valueOf, type RuleSet } from "../rules/rule-set";
import { changesFrom } from "../rules/rule-words";
import { t } from "../text";
import { settings } from "./settings.svelte";

/** Rules that come from a table, and not from set-up, carry Python's text of them. */
const asChosen = (rules: RuleSet) => ("text" in rules ? recognised(settings, rules) : rules);

export function ruleSetName(given: RuleSet): string {
  const rules = asChosen(given);
  return savedSet(settings, rules)?.name ?? t(`preset-${namesake(rules)}`);
}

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
