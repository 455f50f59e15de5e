/** Everything on this device as one file. See docs/formats.md. */
import { withDatabase } from "./database";
import { getAll, saveAgain } from "./entries";
import { FORMAT } from "./file";
import { progress } from "./learning.svelte";
import { settings } from "./settings.svelte";

/** Unless `isWhole`, the database could not be read, and the file lacks whatever is in it. */
export async function exportAll(): Promise<{ file: Blob; isWhole: boolean }> {
  await saveAgain();
  const [records, tables, sheets, summaries, aside] = await Promise.all([
    getAll("records"),
    getAll("tables"),
    getAll("sheets"),
    getAll("summaries"),
    withDatabase((db) => db.getAll("unreadable")),
  ]);
  const broken = new Set(summaries.all.filter((each) => !each.summary).map(({ id }) => id));
  const contents = {
    hukum: "export",
    format: FORMAT,
    records: records.all.filter(({ id }) => !broken.has(id)),
    tables: tables.all
      .filter(({ over }) => !over)
      .map(({ id, version, updated, save }) => ({ id, version, updated, save })),
    sheets: sheets.all,
    unreadable: [...(aside ?? []), ...records.all.filter(({ id }) => broken.has(id))],
    learning: progress,
    settings,
  };
  return {
    file: new Blob([JSON.stringify(contents)], { type: "application/json" }),
    isWhole: !!aside && [records, tables, sheets].every(({ isWhole }) => isWhole),
  };
}
