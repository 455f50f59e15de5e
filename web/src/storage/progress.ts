/** What the player has done of the lessons, puzzles and daily deals. See docs/formats.md. */
import type { Game, Rivalry } from "../../generated/protocol";
import { isRecord } from "../rules/rule-set";
import { isNews, merge } from "./merge";

/** A move of a stored match that is to come back as a puzzle. */
export interface Mistake {
  match: string;
  game: Game;
  deal: number;
  move: number;
  /** The same for the same cards and moves, in any match. */
  position?: string;
  /** How often it has been missed or solved with a hint, and the day on which it returns. */
  tries?: number;
  due?: string;
}

/** How the first try at one of the game's own puzzles went. */
export interface Attempt {
  id: string;
  unaided: boolean;
}

export interface DailyEntry {
  /** The id of its table. */
  id: string;
  result?: Pick<Rivalry, "own" | "expert"> & { grades: string[] };
  /** Whether its match has been deleted, and then its record, if that has yet to be scored. */
  deleted?: boolean;
  record?: string;
}

export interface Progress {
  /** The ids of exercises, `first-GAME` for a guided deal, and `mistakeId`s. */
  solved: string[];
  mistakes: Mistake[];
  /** The earliest first. */
  attempts: Attempt[];
  /** By `DATE GAME`. Another device's try at the same deal has a copy's id. */
  daily: Record<string, DailyEntry | undefined>;
}

const isMistake = (value: unknown): value is Mistake =>
  isRecord(value) &&
  typeof value.match === "string" &&
  [value.deal, value.move].every(Number.isInteger) &&
  (value.due === undefined || (typeof value.due === "string" && Number.isInteger(value.tries)));

const isAttempt = (value: unknown): value is Attempt =>
  isRecord(value) && typeof value.id === "string" && typeof value.unaided === "boolean";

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
  const { solved, mistakes, attempts, daily } = isRecord(stored)
    ? stored
    : ({} as Record<string, unknown>);
  const days = Object.entries(isRecord(daily) ? daily : {}).filter(([, entry]) => isEntry(entry));
  return {
    solved: Array.isArray(solved) ? solved.filter((id) => typeof id === "string") : [],
    mistakes: Array.isArray(mistakes) ? mistakes.filter(isMistake) : [],
    attempts: Array.isArray(attempts) ? attempts.filter(isAttempt) : [],
    daily: Object.fromEntries(days) as Progress["daily"],
  };
}

const placeOf = ({ match, deal, move }: Mistake) => `${match} ${deal} ${move}`;

export const mistakeId = (mistake: Mistake) => mistake.position ?? placeOf(mistake);

export function addSolved(progress: Progress, ids: string[]): void {
  const solved = new Set([...progress.solved, ...ids]);
  progress.solved = [...solved];
  progress.mistakes = progress.mistakes.filter((each) => !solved.has(mistakeId(each)));
}

/**
 * A position is a puzzle once, however many matches and retries it has come up in. A mistake that
 * was stored without its position is known by its place, and gains its position here.
 */
export function addMistakes(progress: Progress, mistakes: Mistake[]): void {
  const solved = new Set(progress.solved);
  const waiting = new Map(progress.mistakes.map((each) => [placeOf(each), each]));
  const met = new Set([...solved, ...progress.mistakes.map(mistakeId)]);
  for (const mistake of mistakes) {
    const [id, known] = [mistakeId(mistake), waiting.get(placeOf(mistake))];
    if (known) known.position ??= mistake.position;
    else if (!met.has(id) && solved.has(placeOf(mistake))) progress.solved.push(id);
    else if (!met.has(id)) progress.mistakes.push(mistake);
    met.add(id);
  }
}

/** Only the first try at a puzzle says anything of the player's level. */
export function addAttempts(progress: Progress, attempts: Attempt[]): void {
  const tried = new Set(progress.attempts.map(({ id }) => id));
  progress.attempts.push(...attempts.filter(({ id }) => !tried.has(id) && tried.add(id)));
}

/** Of two copies of a mistake, the one that has been tried more often says when it returns. */
function addTries(progress: Progress, mistakes: Mistake[]): void {
  const waiting = new Map(progress.mistakes.map((each) => [mistakeId(each), each]));
  for (const theirs of mistakes) {
    const ours = waiting.get(mistakeId(theirs));
    if (ours && (theirs.tries ?? 0) > (ours.tries ?? 0))
      Object.assign(ours, { tries: theirs.tries, due: theirs.due });
  }
}

/** Adds `theirs` to `ours`, and tells whether there was anything new in it. */
export function mergeProgress(ours: Progress, theirs: Progress): boolean {
  const before = JSON.stringify(ours);
  addSolved(ours, theirs.solved);
  addMistakes(ours, theirs.mistakes);
  addTries(ours, theirs.mistakes);
  addAttempts(ours, theirs.attempts);
  const tries = ({ daily }: Progress) =>
    Object.entries(daily).flatMap(([id, daily]) => (daily ? { id, daily } : []));
  const course = ({ daily: { id, result } }: { daily: DailyEntry }) =>
    result ? [id, result.own] : [id];
  for (const { id, entry } of merge(tries(ours), tries(theirs), course).filter(isNews))
    ours.daily[id] = entry.daily;
  return JSON.stringify(ours) !== before;
}
