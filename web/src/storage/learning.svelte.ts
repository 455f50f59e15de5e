/** What the player has done of the lessons, puzzles and daily deals. See docs/formats.md. */
import type { Game, Rivalry } from "../../generated/protocol";
import { isRecord } from "../rules/rule-set";

const KEY = "hukum.learning";
const FORMAT = 1;
/** Of those yet to be solved; a new one then takes the oldest one's place. */
const MOST_MISTAKES = 200;

/** A move of a stored match that is to come back as a puzzle. */
export interface Mistake {
  match: string;
  game: Game;
  deal: number;
  move: number;
}

export interface DailyEntry {
  /** The id of its table. */
  id: string;
  result?: Pick<Rivalry, "own" | "expert"> & { grades: string[] };
}

export interface Progress {
  /** The ids of exercises, `first-GAME` for a guided deal, and `mistakeId`s. */
  solved: string[];
  mistakes: Mistake[];
  /** By `DATE GAME`. */
  daily: Record<string, DailyEntry | undefined>;
}

const isMistake = (value: unknown): value is Mistake =>
  isRecord(value) &&
  typeof value.match === "string" &&
  [value.deal, value.move].every(Number.isInteger);

function isEntry(value: unknown): value is DailyEntry {
  if (!isRecord(value) || typeof value.id !== "string") return false;
  const { result } = value;
  if (result === undefined) return true;
  return (
    isRecord(result) && [result.own, result.expert].every(isRecord) && Array.isArray(result.grades)
  );
}

/** Whatever is damaged is left out, and the rest is kept. */
export function readProgress(stored: unknown): Progress {
  const { solved, mistakes, daily } = isRecord(stored) ? stored : ({} as Record<string, unknown>);
  const days = Object.entries(isRecord(daily) ? daily : {}).filter(([, entry]) => isEntry(entry));
  return {
    solved: Array.isArray(solved) ? solved.filter((id) => typeof id === "string") : [],
    mistakes: Array.isArray(mistakes) ? mistakes.filter(isMistake) : [],
    daily: Object.fromEntries(days) as Progress["daily"],
  };
}

function load(): Progress | undefined {
  try {
    const text = localStorage.getItem(KEY);
    return text ? readProgress(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

export const progress = $state(load() ?? readProgress(null));

/** Each change is made to what is stored now, which another tab may have added to. */
export function change(make: (progress: Progress) => void): void {
  Object.assign(progress, load());
  make(progress);
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...progress }));
  } catch {
    // It then lasts for this visit.
  }
}

export const mistakeId = ({ match, deal, move }: Mistake) => `${match} ${deal} ${move}`;

export function keepMistake(mistake: Mistake): void {
  change((now) => {
    const id = mistakeId(mistake);
    if (now.solved.includes(id) || now.mistakes.some((each) => mistakeId(each) === id)) return;
    now.mistakes = [...now.mistakes, mistake].slice(-MOST_MISTAKES);
  });
}

export function markSolved(id: string): void {
  change((now) => {
    if (!now.solved.includes(id)) now.solved.push(id);
    now.mistakes = now.mistakes.filter((each) => mistakeId(each) !== id);
  });
}
