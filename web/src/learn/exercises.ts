/** The positions of the lessons and puzzles. scripts/find_exercises.py makes the two files. */
import callbreak from "../../../src/hukum/coach/data/callbreak.json";
import spades from "../../../src/hukum/coach/data/spades.json";
import type { Game, Move, Place } from "../../generated/protocol";
import { PRESET_NAMES } from "../rules/rule-set";
import { store } from "../storage/matches";
import { progress } from "../storage/learning.svelte";
import { mistakeId } from "../storage/progress";

export const GRADES = ["easy", "medium", "hard"];
/** Earlier mistakes come up as these are solved. */
const MOST_MISTAKES = 200;

export interface Exercise {
  id: string;
  place: Place;
  /** With none, any move that the coach grades as good is one. */
  answers: Move[];
}

export function builtIn(game: Game, topic: string): Exercise[] {
  return { callbreak, spades }[game]
    .filter((entry) => entry.topic === topic)
    .map((entry) => {
      const move = entry.deals[0]?.moves.split(" ").filter(Boolean).length ?? 0;
      const place = { record: JSON.stringify(entry), seat: 0, deal: 1, move };
      return { id: entry.id, place, answers: entry.answers };
    });
}

/** The player's own unsolved mistakes, latest first, as far as their matches are on this device. */
export async function ownMistakes(game: Game): Promise<Exercise[]> {
  const mistakes = progress.mistakes
    .filter((each) => each.game === game)
    .slice(-MOST_MISTAKES)
    .reverse();
  const found = await Promise.all(
    mistakes.map(async (mistake) => {
      const stored = await store.record(mistake.match);
      if (!stored) return [];
      const { record, seat } = stored;
      const place = { record, seat, deal: mistake.deal, move: mistake.move };
      return [{ id: mistakeId(mistake), place, answers: [] }];
    }),
  );
  return found.flat();
}

/** A record's rules begin with the name of their preset, unless it was typed some other way. */
export function presetOf({ place }: Exercise): string | undefined {
  const { rules } = JSON.parse(place.record) as { rules: string };
  return PRESET_NAMES.find((name) => name === rules.split(",")[0]);
}
