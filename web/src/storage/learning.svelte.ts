/** The player's progress, kept in localStorage and shared by all tabs. */
import { readLocal, writeLocal } from "./local";
import {
  addMistakes,
  addSolved,
  mergeProgress,
  readProgress,
  type DailyEntry,
  type Mistake,
  type Progress,
} from "./progress";
import { safety } from "./safety.svelte";

const KEY = "hukum.learning";
const FORMAT = 2;

export const progress = $state(readProgress(readLocal(KEY)));

/** Takes up what another tab has stored, beside whatever this one has been unable to store. */
function catchUp(): void {
  const stored = readLocal(KEY);
  if (stored === undefined) return;
  if (safety.failing.localStorage) mergeProgress(progress, readProgress(stored));
  else Object.assign(progress, readProgress(stored));
}

addEventListener("storage", ({ key }) => key === KEY && catchUp());

/** Each change is made to what is stored now. If it cannot be stored, it lasts for this visit. */
export function change<T>(make: (progress: Progress) => T): T {
  catchUp();
  const made = make(progress);
  safety.failing.localStorage = !writeLocal(KEY, { format: FORMAT, ...progress });
  safety.askToKeep();
  return made;
}

export const keepMistake = (mistake: Mistake) => change((now) => addMistakes(now, [mistake]));

export const markSolved = (id: string) => change((now) => addSolved(now, [id]));

/** The one try at a day's deal: the one that any tab has begun, or else a new one. */
export const claimDaily = (date: string, game: string): DailyEntry =>
  change(({ daily }) => (daily[`${date} ${game}`] ??= { id: `daily-${date}-${game}` }));

/** A match's mistakes go with it. A daily deal stays played, and keeps its record until scored. */
export function forgetMatch(id: string, finished: string | undefined): void {
  change((now) => {
    now.mistakes = now.mistakes.filter(({ match }) => match !== id);
    for (const entry of Object.values(now.daily)) {
      if (entry?.id !== id) continue;
      entry.deleted = true;
      if (!entry.result) entry.record = finished;
    }
  });
}
