/** The games that a player chooses among: the presets, and their own saved rule sets. */
import type { Game } from "../../generated/protocol";
import {
  basePreset,
  clashes,
  differences,
  houseRules,
  PRESET_NAMES,
  presetRules,
  ruleText,
  valueOf,
  withValue,
  type RuleSet,
} from "./rule-set";

export const MAX_SET_NAME = 40;

export interface SavedRuleSet {
  id: string;
  name: string;
  updated: number;
  rules: RuleSet;
}

/** A game's key is its preset's name, or `saved:` and its id. */
export interface Games {
  /** Which of the two was last played or set up. */
  game: Game;
  /** The key of the game that each Play button starts. */
  chosen: Record<Game, string>;
  /** By key, the house rules of each game that has been changed. */
  rules: Record<string, RuleSet>;
  ruleSets: SavedRuleSet[];
}

export const savedKey = (id: string) => `saved:${id}`;

export const savedSet = (games: Games, rules: RuleSet) =>
  games.ruleSets.find(({ id }) => id === rules.saved);

/** The game that these rules belong to. No change of a rule alters it. */
export function keyOf(games: Games, rules: RuleSet): string {
  const saved = savedSet(games, rules);
  return saved ? savedKey(saved.id) : basePreset(rules);
}

/** A game as its preset has it, or as it was saved. */
export function original(games: Games, key: string): RuleSet | undefined {
  const saved = games.ruleSets.find(({ id }) => savedKey(id) === key);
  if (saved) return { ...saved.rules, preset: basePreset(saved.rules), saved: saved.id };
  const preset = PRESET_NAMES.find((name) => name === key);
  return preset && presetRules(preset);
}

/** A game with the house rules that it was last given. The copy is safe to store anywhere. */
export function rulesOf(games: Games, key: string): RuleSet | undefined {
  const rules = original(games, key);
  return rules && { ...rules, values: { ...(games.rules[key] ?? rules).values } };
}

/** What a Play button starts. */
export function chosenRules(games: Games, game = games.game): RuleSet {
  const rules = rulesOf(games, games.chosen[game]);
  return rules?.game === game ? rules : (rulesOf(games, game) ?? presetRules(game));
}

/** A table knows only its rules, so it is named after the player's game that has just those. */
export function recognised(games: Games, rules: RuleSet): RuleSet {
  const saved = games.ruleSets.map(({ id }) => savedKey(id));
  const own = [games.chosen[rules.game], ...saved, ...Object.keys(games.rules)];
  const isSame = (game?: RuleSet) => game?.game === rules.game && !differences(game, rules).length;
  return own.map((key) => rulesOf(games, key)).find(isSame) ?? rules;
}

/** Makes this the game to play, and keeps these as its rules. No other game is touched. */
export function choose(games: Games, rules: RuleSet): void {
  const key = keyOf(games, rules);
  if (differences(rules, original(games, key) ?? rules).length) games.rules[key] = bare(rules);
  else forgetChanges(games, key);
  games.chosen[rules.game] = key;
  games.game = rules.game;
}

export const hasPartners = (games: Games) =>
  valueOf(chosenRules(games, "spades"), "teams") === "partners";

/** Home's switch. If the game that it leads to was given the other Sides, it gets its own back. */
export function setPartners(games: Games, partners: boolean): void {
  const plain = presetRules(partners ? "spades-partners" : "spades");
  const last = rulesOf(games, basePreset(plain)) ?? plain;
  const restore = (rules: RuleSet, key: string) => withValue(rules, key, valueOf(plain, key));
  const rules = restore(last, "teams");
  choose(games, clashes(rules, "teams").reduce(restore, rules));
}

/** A name as it is kept. It is empty if there was nothing to see in it. */
export function tidyName(name: string): string {
  const spaced = name.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  const kept = [...spaced.trim()].slice(0, MAX_SET_NAME).join("").trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(kept) ? kept : "";
}

export const named = (games: Games, name: string) =>
  games.ruleSets.find((set) => set.name.toLowerCase() === name.toLowerCase());

const bare = (rules: RuleSet): RuleSet => ({
  game: rules.game,
  values: Object.fromEntries(houseRules(rules.game).map(({ key }) => [key, valueOf(rules, key)])),
  preset: basePreset(rules),
});

function numbered(name: string, copy: number): string {
  const suffix = copy > 1 ? ` (${copy})` : "";
  return [...name].slice(0, MAX_SET_NAME - suffix.length).join("") + suffix;
}

/** Adds a rule set unless it is there already, and replaces none: a taken name gets a number. */
export function addRuleSet(games: Games, name: string, rules: RuleSet, id: string): RuleSet {
  for (let copy = 1; ; copy++) {
    const own = numbered(name, copy);
    const rival = named(games, own);
    if (rival && ruleText(rival.rules) !== ruleText(rules)) continue;
    if (!rival) games.ruleSets.push({ id, name: own, updated: Date.now(), rules: bare(rules) });
    return { ...bare(rules), saved: rival?.id ?? id };
  }
}

export function renameRuleSet(set: SavedRuleSet, name: string): void {
  Object.assign(set, { name, updated: Date.now() });
}

export function updateRuleSet(games: Games, set: SavedRuleSet, rules: RuleSet): void {
  Object.assign(set, { rules: bare(rules), updated: Date.now() });
  forgetChanges(games, savedKey(set.id));
}

export function deleteRuleSet(games: Games, { id, rules }: SavedRuleSet): void {
  if (games.chosen[rules.game] === savedKey(id)) games.chosen[rules.game] = basePreset(rules);
  games.ruleSets = games.ruleSets.filter((set) => set.id !== id);
  forgetChanges(games, savedKey(id));
}

function forgetChanges(games: Games, key: string): void {
  games.rules = Object.fromEntries(Object.entries(games.rules).filter(([each]) => each !== key));
}
