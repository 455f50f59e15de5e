/** The limits that a table or a score sheet keeps in view. */
import { LONG_MATCH } from "../../generated/rules";
import { rulesInForce, valueOf, type RuleSet } from "./rule-set";

function inForce(rules: RuleSet, key: string): number | undefined {
  const value = rulesInForce(rules).some((rule) => rule.key === key) && valueOf(rules, key);
  return typeof value === "number" ? value : undefined;
}

/** Undefined where bags are not collected. */
export const bagLimit = (rules: RuleSet) => inForce(rules, "bag_limit");

/** The number of deals, unless it is so large as to be only a backstop behind the target. */
export function dealLimit(rules: RuleSet): number | undefined {
  const deals = Number(valueOf(rules, "deals"));
  return inForce(rules, "target") && deals > LONG_MATCH ? undefined : deals;
}

/** The score that will end the match, unless its limit of deals is likely to come first. */
export const targetOf = (rules: RuleSet) =>
  dealLimit(rules) ? undefined : inForce(rules, "target");
