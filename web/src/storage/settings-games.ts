/** The part of the settings that holds games and their rules, read from any format. */
import type { Game } from "../../generated/protocol";
import { original, tidyName, type Games, type SavedRuleSet } from "../rules/games";
import {
  differences,
  GAMES,
  isRecord,
  nearestPreset,
  presetRules,
  readRuleSet,
} from "../rules/rule-set";

const fields = (value: unknown) => (isRecord(value) ? value : {});

/** An export's settings do not say their format, so it is told from their shape. */
export const isFormat1 = (stored: unknown) => !("chosen" in fields(stored));

/** Whatever is missing or damaged falls back to its default, and the rest is kept. */
export function readGames(stored: unknown): Games {
  const from = isFormat1(stored) ? fromFormat1(fields(stored)) : fields(stored);
  const sets: unknown[] = Array.isArray(from.ruleSets) ? from.ruleSets : [];
  const byId = new Map(sets.flatMap((set) => readSavedSet(set) ?? []).map((set) => [set.id, set]));
  const games: Games = {
    game: GAMES.find((game) => game === from.game) ?? "callbreak",
    chosen: { callbreak: "callbreak", spades: "spades" },
    rules: {},
    ruleSets: [...byId.values()],
  };
  for (const [key, value] of Object.entries(fields(from.rules))) {
    const [rules, base] = [readRuleSet(value), original(games, key)];
    if (rules && rules.game === base?.game && differences(rules, base).length)
      games.rules[key] = rules;
  }
  for (const game of GAMES) {
    const key = fields(from.chosen)[game];
    if (typeof key === "string" && original(games, key)?.game === game) games.chosen[game] = key;
  }
  return games;
}

function readSavedSet(stored: unknown): SavedRuleSet | undefined {
  const { id, name, updated, rules: written } = fields(stored);
  const rules = readRuleSet(written);
  if (!rules || typeof id !== "string" || typeof name !== "string") return undefined;
  return { id, name: tidyName(name) || id, updated: Number(updated) || 0, rules };
}

/** Format 1 had three slots, and kept Call Bridge in Callbreak's. */
function fromFormat1(from: Record<string, unknown>): Record<string, unknown> {
  const { callbreak, ...spades } = fields(from.rules);
  const preset = nearestPreset(readRuleSet(callbreak) ?? presetRules("callbreak"));
  const game: Game = String(from.slot).startsWith("spades") ? "spades" : "callbreak";
  return {
    game,
    chosen: { callbreak: preset, spades: from.partners === true ? "spades-partners" : "spades" },
    rules: { ...spades, [preset]: callbreak },
    ruleSets: from.ruleSets,
  };
}
