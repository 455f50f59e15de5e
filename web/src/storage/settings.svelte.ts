/** The player's preferences and games, kept in localStorage where that is allowed. */
import { LEVELS } from "../../generated/rules";
import { DECKS, type Deck } from "../art/decks.svelte";
import { LANGUAGES, type Language } from "../text/languages";
import type { Games } from "../rules/games";
import { isRecord } from "../rules/rule-set";
import { readLocal, writeLocal } from "./local";
import { safety } from "./safety.svelte";
import { isFormat1, readGames } from "./settings-games";

const KEY = "hukum.settings";
/** A tab that still runs the first version rewrites the settings without what it does not know. */
const SPARE_KEY = "hukum.settings.games";
const FORMAT = 2;

export const SPEEDS = ["relaxed", "normal", "fast"] as const;
export const SUIT_ORDERS = ["SHCD", "DCHS", "SHDC", "CDHS"] as const;
export const RANK_ORDERS = ["high", "low"] as const;
export const THEMES = ["system", "light", "dark"] as const;
export const FELTS = ["peacock", "green", "indigo", "wine", "slate"] as const;
export const BACKS = ["dhaka", "red", "blue", "himal", "feather"] as const;
/** Each has a picture in art/faces. Other players' devices know them by these names. */
export const FACES = [
  ...["topi", "plait", "turban", "scarf", "curls", "cap"],
  ...["glasses", "bob", "grandfather", "grandmother", "headwrap", "beanie"],
];

export interface Settings extends Games {
  name: string;
  /** One of `FACES`, or empty for the name's initial. */
  face: string;
  /** Null follows the browser. */
  language: Language | null;
  /** The digits of the language's own script. */
  ownDigits: boolean;
  theme: (typeof THEMES)[number];
  deck: Deck;
  felt: (typeof FELTS)[number];
  back: (typeof BACKS)[number];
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
  /** From left to right in the hand. */
  suitOrder: (typeof SUIT_ORDERS)[number];
  rankOrder: (typeof RANK_ORDERS)[number];
  /** Whether the bots remark on the play. */
  banter: boolean;
  tracker: boolean;
  warn: boolean;
  claim: boolean;
  /** Whether a review shows all four hands. */
  openHands: boolean;
  muteTalk: boolean;
  /** Whether English texts of Spades call a trick a book. */
  books: boolean;
}

/** Whatever is missing or damaged falls back to its default, and the rest is kept. */
export function readSettings(stored: unknown): Settings {
  const from = isRecord(stored) ? stored : {};
  return {
    name: typeof from.name === "string" ? from.name : "",
    face: FACES.find((face) => face === from.face) ?? "",
    language: LANGUAGES.find(({ code }) => code === from.language)?.code ?? null,
    ownDigits: from.ownDigits === true,
    theme: THEMES.find((theme) => theme === from.theme) ?? "system",
    deck: DECKS.find((deck) => deck === from.deck) ?? "hukum",
    felt: FELTS.find((felt) => felt === from.felt) ?? "peacock",
    back: BACKS.find((back) => back === from.back) ?? "dhaka",
    fourColours: from.fourColours === true,
    largeCards: from.largeCards === true,
    leftHanded: from.leftHanded === true,
    haptics: from.haptics !== false,
    turnCue: from.turnCue !== false,
    level: LEVELS.find((level) => level === from.level) ?? "strong",
    speed: SPEEDS.find((speed) => speed === from.speed) ?? "normal",
    sound: from.sound !== false,
    autoPlay: from.autoPlay === true,
    oneTap: from.oneTap !== false,
    suitOrder: SUIT_ORDERS.find((order) => order === from.suitOrder) ?? "SHCD",
    rankOrder: RANK_ORDERS.find((order) => order === from.rankOrder) ?? "high",
    banter: from.banter !== false,
    tracker: from.tracker === true,
    warn: from.warn === true,
    claim: from.claim !== false,
    openHands: from.openHands !== false,
    muteTalk: from.muteTalk === true,
    books: from.books === true,
    ...readGames(from),
  };
}

export function loadSettings(): Settings {
  const stored = readLocal(KEY);
  const found = readSettings(stored);
  if (!isFormat1(stored)) return found;
  const { rules, ruleSets } = readGames(readLocal(SPARE_KEY));
  return { ...found, ruleSets, rules: { ...rules, ...found.rules } };
}

export const settings = $state(loadSettings());

/** Stores each change and takes up other tabs' changes. Call it once, from a component. */
export function keepSettings(): void {
  addEventListener("storage", ({ key }) => {
    // To answer a tab of the first version would have the two rewrite each other for ever.
    if (key === KEY && !isFormat1(readLocal(KEY))) Object.assign(settings, loadSettings());
  });
  $effect(() => {
    const { chosen, rules, ruleSets } = settings;
    // If this fails they last for the visit. The match store tells the player that nothing is saved.
    writeLocal(KEY, { format: FORMAT, ...settings });
    if (ruleSets.length) safety.askToKeep();
    writeLocal(SPARE_KEY, { chosen, rules, ruleSets });
  });
}
