/** Rule sets as the set-up screen edits them, all from the description that Python generates. */
import type { Game, Value } from "../../generated/protocol";
import { HOUSE_RULES, PRESETS } from "../../generated/rules";

export type PresetName = keyof typeof PRESETS;
export type HouseRule = (typeof HOUSE_RULES)[Game][number];
export type NumberRule = Extract<HouseRule, { low: number }>;

export interface RuleSet {
  game: Game;
  values: Record<string, Value>;
}

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const houseRules = (game: Game): readonly HouseRule[] => HOUSE_RULES[game];

export function presetRules(name: PresetName): RuleSet {
  return { game: PRESETS[name].game, values: { ...PRESETS[name].values } };
}

/** How many house rules differ from a preset's. */
export function changesFrom(name: PresetName, rules: RuleSet): number {
  const { values } = presetRules(name);
  return Object.keys(values).filter((key) => values[key] !== rules.values[key]).length;
}

/** The preset that these rules are a variation of: the nearest with the same game and sides. */
export function nearestPreset(rules: RuleSet): PresetName {
  const alike = PRESET_NAMES.filter((name) => {
    const { game, values } = presetRules(name);
    return game === rules.game && values.teams === rules.values.teams;
  });
  return alike.reduce((a, b) => (changesFrom(b, rules) < changesFrom(a, rules) ? b : a));
}

/** A limit of more deals than this is only a backstop. */
const LONG_MATCH = 20;

/** The score that will end the match, unless its limit of deals is likely to come first. */
export function targetOf({ values: { target, deals } }: RuleSet): number | undefined {
  return typeof target === "number" && Number(deals) > LONG_MATCH ? target : undefined;
}

/** Undefined where bags are not collected. */
export function bagLimit({ values }: RuleSet): number | undefined {
  return values.bags === "off" || !values.bag_limit ? undefined : Number(values.bag_limit);
}

/** As `Rules.parse` reads it. */
export function ruleText({ game, values }: RuleSet): string {
  return [game, ...houseRules(game).map(({ key }) => `${key}=${values[key] ?? "none"}`)].join(",");
}

/** The lowest and highest that a rule may be, given the other rules. */
export function range(rule: NumberRule, { game, values }: RuleSet): [number, number] {
  const under = houseRules(game).find((other) => "low" in other && other.at_most === rule.key);
  const floor = under && values[under.key];
  const ceiling = rule.at_most && values[rule.at_most];
  return [
    typeof floor === "number" ? floor : rule.low,
    typeof ceiling === "number" ? ceiling : rule.high,
  ];
}

export function allows(rule: HouseRule, value: unknown, rules: RuleSet): boolean {
  if ("choices" in rule) return rule.choices.some((choice) => choice === value);
  if (typeof value !== "number") return value === null && rule.optional;
  const [low, high] = range(rule, rules);
  return (
    Number.isInteger(value) &&
    value >= Math.max(low, rule.low) &&
    value <= Math.min(high, rule.high)
  );
}

/** A stored rule set, if it is sound. A rule that it does not mention gets its default. */
export function readRuleSet(stored: unknown): RuleSet | undefined {
  if (!isRecord(stored) || !isRecord(stored.values)) return undefined;
  if (stored.game !== "callbreak" && stored.game !== "spades") return undefined;
  const values = { ...presetRules(stored.game).values, ...stored.values } as RuleSet["values"];
  const rules: RuleSet = { game: stored.game, values };
  const sound = houseRules(rules.game).every((rule) => allows(rule, values[rule.key], rules));
  return sound ? rules : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
