/** The grades of past deals, kept with their matches' summaries, and the level that they come to. */
import { GRADING, type DealGrade, type Game } from "../../generated/protocol";
import { withDatabase, type SavedSummary } from "./database";
import { get, save, unsavedIn } from "./entries";
import { readLocal, writeLocal } from "./local";

/** A match's deals from the first, as far as they are graded. Null for one that could not be. */
export type Grades = (DealGrade | null)[];

export const gradesIn = (entry: SavedSummary | undefined): Grades =>
  entry?.grades?.version === GRADING ? entry.grades.deals : [];

/** Gives these grades or the stored ones, whichever go further, and leaves those stored. */
export async function keepGrades(id: string, deals: Grades): Promise<Grades> {
  const entry = await get("summaries", id);
  if (gradesIn(entry).length >= deals.length) return gradesIn(entry);
  if (entry) {
    const summaries = { ...entry, grades: { version: GRADING, deals } };
    await save(id, { summaries }, async (tx) => (await tx.objectStore("summaries").count(id)) > 0);
  }
  return deals;
}

/** The ids of the latest records, latest first. No record is read. */
export async function latestRecords(most: number): Promise<string[]> {
  const stored = await withDatabase(async (db) => {
    const ids: string[] = [];
    let at = await db.transaction("records").store.index("updated").openKeyCursor(null, "prev");
    while (at && ids.push(at.primaryKey) < most) at = await at.continue();
    return ids;
  });
  const unsaved = unsavedIn("records").map(({ id }) => id);
  return [...new Set([...unsaved.reverse(), ...(stored ?? [])])];
}

const keyOf = (game: Game) => `hukum.skill.${game}`;

/** From 0 for `beginner` to 3 for `expert`, or less. Undefined until a match is graded. */
export function skillLevel(game: Game): number | undefined {
  const level = readLocal(keyOf(game));
  return typeof level === "number" ? level : undefined;
}

export const keepLevel = (game: Game, level: number | undefined) => writeLocal(keyOf(game), level);
