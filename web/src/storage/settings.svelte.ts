/** The player's preferences and last-used rules, kept in localStorage where that is allowed. */
import { LEVELS } from "../../generated/rules";
import { LANGUAGES, type Language } from "../languages";
import { isRecord, presetRules, readRuleSet, type RuleSet } from "../rules/rule-set";

const KEY = "hukum.settings";
const FORMAT = 1;

export const SPEEDS = ["relaxed", "normal", "fast"] as const;
export const THEMES = ["system", "light", "dark"] as const;

/** Home's three ways to start, each of which remembers its own rules. */
const SLOTS = ["callbreak", "spades", "spades-partners"] as const;
export type Slot = (typeof SLOTS)[number];

export interface Settings {
  name: string;
  /** Null follows the browser. */
  language: Language | null;
  /** The digits of the language's own script. */
  ownDigits: boolean;
  theme: (typeof THEMES)[number];
  fourColours: boolean;
  largeCards: boolean;
  leftHanded: boolean;
  haptics: boolean;
  turnCue: boolean;
  level: (typeof LEVELS)[number];
  speed: (typeof SPEEDS)[number];
  sound: boolean;
  autoPlay: boolean;
  oneTap: boolean;
  tracker: boolean;
  warn: boolean;
  claim: boolean;
  /** Whether a review shows all four hands. */
  openHands: boolean;
  muteTalk: boolean;
  /** What was last played or set up. */
  slot: Slot;
  partners: boolean;
  rules: Record<Slot, RuleSet>;
}

export function slotOf(rules: RuleSet): Slot {
  return rules.values.teams === "partners" ? "spades-partners" : rules.game;
}

/** Whatever is missing or damaged falls back to its default, and the rest is kept. */
export function readSettings(stored: unknown): Settings {
  const from = isRecord(stored) ? stored : {};
  const rules = (slot: Slot) => {
    const found = readRuleSet(isRecord(from.rules) ? from.rules[slot] : undefined);
    return found && slotOf(found) === slot ? found : presetRules(slot);
  };
  return {
    name: typeof from.name === "string" ? from.name : "",
    language: LANGUAGES.find(({ code }) => code === from.language)?.code ?? null,
    ownDigits: from.ownDigits === true,
    theme: THEMES.find((theme) => theme === from.theme) ?? "system",
    fourColours: from.fourColours === true,
    largeCards: from.largeCards === true,
    leftHanded: from.leftHanded === true,
    haptics: from.haptics !== false,
    turnCue: from.turnCue !== false,
    level: LEVELS.find((level) => level === from.level) ?? "strong",
    speed: SPEEDS.find((speed) => speed === from.speed) ?? "normal",
    sound: from.sound !== false,
    autoPlay: from.autoPlay === true,
    oneTap: from.oneTap === true,
    tracker: from.tracker === true,
    warn: from.warn === true,
    claim: from.claim !== false,
    openHands: from.openHands !== false,
    muteTalk: from.muteTalk === true,
    slot: SLOTS.find((slot) => slot === from.slot) ?? "callbreak",
    partners: from.partners === true,
    rules: Object.fromEntries(SLOTS.map((slot) => [slot, rules(slot)])) as Settings["rules"],
  };
}

function load(): Settings {
  try {
    return readSettings(JSON.parse(localStorage.getItem(KEY) ?? "null"));
  } catch {
    return readSettings(null);
  }
}

export const settings = $state(load());

/** Stores each change and takes up other tabs' changes. Call it once, from a component. */
export function keepSettings(): void {
  addEventListener("storage", (event) => event.key === KEY && Object.assign(settings, load()));
  $effect(() => {
    const text = JSON.stringify({ format: FORMAT, ...settings });
    try {
      localStorage.setItem(KEY, text);
    } catch {
      // They then last for this visit. The match store tells the player that nothing is saved.
    }
  });
}
