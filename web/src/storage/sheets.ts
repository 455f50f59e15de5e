/** Score sheets on this device. */
import { get, getAll, save } from "./entries";
import type { ScoreSheet } from "./score-sheet";

/** Latest first. */
export async function allSheets(): Promise<ScoreSheet[]> {
  return (await getAll("sheets")).all.sort((a, b) => b.updated - a.updated);
}

export const readSheet = (id: string) => get("sheets", id);

/** Gives the stored sheet instead, with nothing written, if it is later than the one last `seen`. */
export async function writeSheet(sheet: ScoreSheet, seen = Infinity): Promise<ScoreSheet> {
  const isWritten = await save(sheet.id, { sheets: sheet }, async (tx) => {
    const stored = await tx.objectStore("sheets").get(sheet.id);
    return !stored || stored.updated <= seen;
  });
  return isWritten ? sheet : ((await readSheet(sheet.id)) ?? sheet);
}

export async function deleteSheet(id: string): Promise<void> {
  await save(id, { sheets: null });
}
