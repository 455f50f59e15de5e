/** Rule sets, worked entirely from the description that Python generates. */
import type { Game, Value } from "../../generated/protocol";
import {
  CONFLICTS,
  HOUSE_RULES,
  PRESETS,
  type Condition,
  type HouseRule,
  type NumberRule,
  type PresetName,
} from "../../generated/rules.ts";

export type { HouseRule, NumberRule, PresetName };

export interface RuleSet {
  game: Game;
  /** What an earlier version stored lacks the later rules, which then have their defaults. */
  values: Record<string, Value>;
  /** The preset that the player began from, if that is known. */
  preset?: string;
  /** The id of the saved rule set that the player began from. */
  saved?: string;
}

export const GAMES = Object.keys(HOUSE_RULES) as Game[];
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const houseRules = (game: Game): HouseRule[] => HOUSE_RULES[game];

export const presetsOf = (game: Game) => PRESET_NAMES.filter((name) => PRESETS[name].game === game);

export function presetRules(preset: PresetName): RuleSet {
  return { game: PRESETS[preset].game, values: { ...PRESETS[preset].values }, preset };
}

/** Null for a rule that is switched off, and for one of the other game. */
export function valueOf({ game, values }: RuleSet, key: string): Value {
  return key in values ? (values[key] ?? null) : (PRESETS[game].values[key] ?? null);
}

export function withValue(rules: RuleSet, key: string, value: Value): RuleSet {
  return { ...rules, values: { ...rules.values, [key]: value } };
}

const holds = ({ key, values }: Condition, rules: RuleSet) => values.includes(valueOf(rules, key));

/** The house rules that the others leave some meaning. */
export function rulesInForce(rules: RuleSet): HouseRule[] {
  return houseRules(rules.game).filter(({ unless }) => !unless.some((each) => holds(each, rules)));
}

/** The keys, among these, in which two rule sets of one game differ. */
export function differences(a: RuleSet, b: RuleSet, among = houseRules(a.game)): string[] {
  return among.map(({ key }) => key).filter((key) => valueOf(a, key) !== valueOf(b, key));
}

const suits = (name: PresetName, rules: RuleSet) =>
  PRESETS[name].marks.every((mark) => holds(mark, rules));

/** Python's `Rules.preset`: the fewest changes away, among those whose name would be true. */
export function nearestPreset(rules: RuleSet): PresetName {
  const distance = (name: PresetName) => differences(rules, presetRules(name)).length;
  return presetsOf(rules.game)
    .filter((name) => suits(name, rules))
    .reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** The preset that these rules are being varied from, however far they have come. */
export function basePreset(rules: RuleSet): PresetName {
  return presetsOf(rules.game).find((name) => name === rules.preset) ?? nearestPreset(rules);
}

/** The preset to call these rules by: the one they began from, for as long as its name is true. */
export function namesake(rules: RuleSet): PresetName {
  const base = basePreset(rules);
  return suits(base, rules) ? base : nearestPreset(rules);
}

/** As `Rules.parse` reads it. */
export function ruleText(rules: RuleSet): string {
  const base = basePreset(rules);
  const changes = differences(rules, presetRules(base));
  return [base, ...changes.map((key) => `${key}=${valueOf(rules, key) ?? "none"}`)].join(",");
}

/** The message that words a rule with this value. */
export function ruleCode(rule: HouseRule, value: Value): string {
  if ("choices" in rule) return `rule-${rule.key}-${value}`;
  return `rule-${rule.key}-${typeof value !== "number" || value === rule.off ? "none" : "number"}`;
}

/** Values that show all that a rule can be. */
export function samples(rule: HouseRule): Value[] {
  if ("choices" in rule) return rule.choices;
  return rule.off === undefined ? [rule.usual] : [rule.usual, rule.off];
}

/** Whether a rule takes this value at all, whatever the other rules are. */
export function takes(rule: HouseRule, value: unknown): boolean {
  if ("choices" in rule) return rule.choices.some((choice) => choice === value);
  if (typeof value !== "number") return value === null && rule.off === null;
  return Number.isInteger(value) && value >= rule.low && value <= rule.high;
}

/** The keys of the rules that this one cannot go with, as they all stand. */
export function clashes(rules: RuleSet, key: string): string[] {
  const pairs = CONFLICTS[rules.game].filter((pair) => pair.every((each) => holds(each, rules)));
  const keys = pairs.map((pair) => pair.map((each) => each.key));
  const others = keys.filter((pair) => pair.includes(key)).flat();
  return [...new Set(others)].filter((other) => other !== key);
}

/** The lowest and highest that a number may be, given the other rules. */
export function range(rule: NumberRule, rules: RuleSet): [number, number] {
  const fits = (value: number) => !clashes(withValue(rules, rule.key, value), rule.key).length;
  let [low, high] = [rule.low, rule.high];
  while (low < high && !fits(low)) low++;
  while (low < high && !fits(high)) high--;
  return [low, high];
}

/** A stored rule set, if it is sound. A rule that it does not mention gets its default. */
export function readRuleSet(stored: unknown): RuleSet | undefined {
  if (!isRecord(stored) || !isRecord(stored.values)) return undefined;
  const game = GAMES.find((each) => each === stored.game);
  if (!game) return undefined;
  const given = { game, values: stored.values as RuleSet["values"] };
  const values = Object.fromEntries(houseRules(game).map(({ key }) => [key, valueOf(given, key)]));
  const preset = presetsOf(game).find((name) => name === stored.preset);
  const rules = { game, values, ...(preset && { preset }) };
  const isSound = (rule: HouseRule) =>
    takes(rule, values[rule.key]) && !clashes(rules, rule.key).length;
  return houseRules(game).every(isSound) ? rules : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
