/** Score sheets on this device. */
import { withDatabase } from "./database";
import type { ScoreSheet } from "./score-sheet";

/** Those whose last write failed, so that the evening's score lasts at least as long as the page. */
const unsaved = new Map<string, ScoreSheet>();

export async function allSheets(): Promise<ScoreSheet[]> {
  const stored = (await withDatabase((db) => db.getAll("sheets"))) ?? [];
  const all = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return all.sort((a, b) => b.updated - a.updated);
}

export const readSheet = async (id: string) =>
  unsaved.get(id) ?? withDatabase((db) => db.get("sheets", id));

/** Gives the stored sheet instead, with nothing written, if it is later than the one last `seen`. */
export async function writeSheet(sheet: ScoreSheet, seen = Infinity): Promise<ScoreSheet> {
  const kept = await withDatabase(async (db) => {
    const tx = db.transaction("sheets", "readwrite");
    const write = async () => {
      const stored = await tx.store.get(sheet.id);
      if (stored && stored.updated > seen) return stored;
      await tx.store.put(sheet);
      return sheet;
    };
    return (await Promise.all([write(), tx.done]))[0];
  });
  if (kept) unsaved.delete(sheet.id);
  else unsaved.set(sheet.id, sheet);
  return kept ?? sheet;
}

export async function deleteSheet(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase((db) => db.delete("sheets", id));
}
