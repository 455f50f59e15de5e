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
  /** By `DATE GAME`. Another device's try at the same deal has a copy's id. */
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

/** Adds `theirs` to `ours`, and tells whether there was anything new in it. */
export function mergeProgress(ours: Progress, theirs: Progress): boolean {
  const before = JSON.stringify(ours);
  addSolved(ours, theirs.solved);
  addMistakes(ours, theirs.mistakes);
  const tries = ({ daily }: Progress) =>
    Object.entries(daily).flatMap(([id, daily]) => (daily ? { id, daily } : []));
  const course = ({ daily: { id, result } }: { daily: DailyEntry }) =>
    result ? [id, result.own] : [id];
  for (const { id, entry } of merge(tries(ours), tries(theirs), course).filter(isNews))
    ours.daily[id] = entry.daily;
  return JSON.stringify(ours) !== before;
}
