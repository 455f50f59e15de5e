/** Each record's figures. Python works them out once: as its match ends, or else for the history. */
import type { Summary } from "../../../generated/protocol";
import { engine } from "./engine.svelte";
import { withDatabase, type SavedSummary } from "../../storage/database";
import { get, getAll, save, unsavedIn } from "../../storage/entries";
import { isOnline } from "../../storage/matches";

export type Past = Summary & { id: string; updated: number };

/** Null if the record cannot be read. */
export async function summarise(record: string, seat = 0): Promise<Summary | null> {
  const reply = await engine.call({ op: "summary", record, seat }, "archive");
  return reply.type === "summary" ? reply : null;
}

export async function keepSummary(id: string): Promise<SavedSummary | undefined> {
  const kept = await get("records", id);
  if (!kept) return undefined;
  const summary = await summarise(kept.record, kept.seat);
  const entry = { ...(await get("summaries", id)), id, updated: kept.updated, summary };
  // The match may have been deleted or replaced meanwhile.
  if ((await get("records", id))?.record !== kept.record) return undefined;
  await save(id, { summaries: entry });
  return entry;
}

/** The first version did not count a stand-in's moves, so its online matches are summed again. */
export const isCurrent = ({ id, summary }: SavedSummary) =>
  !summary || !isOnline(id) || "stand_in_moves" in summary;

/** Gives what is known, and then more as the rest is worked out, with the share that is done. */
export async function* summaries(): AsyncGenerator<[SavedSummary[], number]> {
  const known = (await getAll("summaries")).all.filter(isCurrent);
  const stored = (await withDatabase((db) => db.getAllKeysFromIndex("records", "updated"))) ?? [];
  const ids = new Set([...stored, ...unsavedIn("records").map(({ id }) => id)]);
  const done = new Set(known.map(({ id }) => id));
  const left = [...ids].filter((id) => !done.has(id)).reverse();
  yield [known, left.length ? 0 : 1];
  for (const [at, id] of left.entries()) {
    const entry = await keepSummary(id);
    if (entry) known.push(entry);
    if (at % 10 === 9 || at === left.length - 1) yield [[...known], (at + 1) / left.length];
  }
}

/** Latest first. */
export const readable = (all: SavedSummary[]): Past[] =>
  all
    .flatMap(({ summary, ...rest }) => (summary?.deals ? [{ ...summary, ...rest }] : []))
    .sort((a, b) => b.updated - a.updated);
