/** The positions of the lessons and puzzles. scripts/find_exercises.py makes the files. */
import callbreak from "../../../../src/hukum/coach/data/callbreak-lessons.json";
import spades from "../../../../src/hukum/coach/data/spades-lessons.json";
import type { Game, Move, Place } from "../../../generated/protocol";
import { PRESET_NAMES } from "../../rules/rule-set";
import { progress } from "../../storage/learning.svelte";
import { store } from "../../storage/matches";
import { mistakeId, type Mistake } from "../../storage/progress";
import { isDue } from "./returns";

/** Earlier mistakes come up as these are solved. */
const MOST_MISTAKES = 200;

const PUZZLES = {
  callbreak: () => import("../../../../src/hukum/coach/data/callbreak-puzzles.json"),
  spades: () => import("../../../../src/hukum/coach/data/spades-puzzles.json"),
};

/** A line of those files: a record of the deal so far, and what is asked about it. */
export interface Entry {
  id: string;
  /** A lesson, or a puzzle's grade. */
  topic: string;
  kind: string;
  cause: string;
  answers: Move[];
  deals: { moves: string }[];
}

export interface Exercise {
  id: string;
  place: Place;
  /** Any other move that the coach grades as good is one too. */
  answers: Move[];
}

export function exerciseOf(entry: Entry): Exercise {
  const move = entry.deals[0]?.moves.split(" ").filter(Boolean).length ?? 0;
  const place = { record: JSON.stringify(entry), seat: 0, deal: 1, move };
  return { id: entry.id, place, answers: entry.answers };
}

export const lesson = (game: Game, id: string): Exercise[] =>
  ({ callbreak, spades })[game].filter(({ topic }) => topic === id).map(exerciseOf);

export const loadPuzzles = (game: Game): Promise<{ default: Entry[] }> => PUZZLES[game]();

export const mistakesIn = (game: Game): Mistake[] =>
  progress.mistakes.filter((each) => each.game === game);

/** The player's own mistakes that are due, latest first, if their matches are on this device. */
export async function dueMistakes(game: Game, now: Date): Promise<Exercise[]> {
  const due = mistakesIn(game).filter((each) => isDue(each, now));
  const found = await Promise.all(
    due.slice(-MOST_MISTAKES).map(async (mistake) => {
      const stored = await store.record(mistake.match);
      if (!stored) return [];
      const { record, seat } = stored;
      const place = { record, seat, deal: mistake.deal, move: mistake.move };
      return [{ id: mistakeId(mistake), place, answers: [] }];
    }),
  );
  return found.flat().reverse();
}

/** A record's rules begin with the name of their preset, unless it was typed some other way. */
export function presetOf({ place }: Exercise): string | undefined {
  const { rules } = JSON.parse(place.record) as { rules: string };
  return PRESET_NAMES.find((name) => name === rules.split(",")[0]);
}
