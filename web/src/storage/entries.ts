/**
 * Reading and writing the database's entries. What cannot be written waits in memory, where reads
 * and exports find it, and is written as soon as the database takes anything again.
 */
import { transact, withDatabase, type Schema, type Transaction } from "./database";
import { idForCopy } from "./merge";
import { safety } from "./safety.svelte";

const STORES = ["tables", "records", "summaries", "sheets"] as const;
type Store = (typeof STORES)[number];
type Entry<Name extends Store> = Schema[Name]["value"];

/** What one id is to have in each store. Null deletes. */
export type Entries = { [Name in Store]?: Entry<Name> | null };

/** Whether what is stored is still what the change was made to. */
type Guard = (tx: Transaction) => Promise<boolean>;

const unsaved = new Map<string, { entries: Entries; guard: Guard }>();
let queue: Promise<unknown> = Promise.resolve();

export async function get<Name extends Store>(
  name: Name,
  id: string,
): Promise<Entry<Name> | undefined> {
  await queue;
  const waiting = unsaved.get(id)?.entries[name] as Entry<Name> | null | undefined;
  return waiting === undefined ? withDatabase((db) => db.get(name, id)) : (waiting ?? undefined);
}

/** Unless `isWhole`, the database could not be read, and these are only the unsaved ones. */
export async function getAll<Name extends Store>(
  name: Name,
): Promise<{ all: Entry<Name>[]; isWhole: boolean }> {
  await queue;
  const stored = await withDatabase((db) => db.getAll(name));
  const current = stored?.filter(({ id }) => unsaved.get(id)?.entries[name] === undefined);
  return { all: [...(current ?? []), ...unsavedIn(name)], isWhole: stored !== undefined };
}

export const unsavedIn = <Name extends Store>(name: Name) =>
  [...unsaved.values()].flatMap(({ entries }) => entries[name] ?? []) as Entry<Name>[];

/** False if the guard refuses, because another tab has been there first. */
export function save(id: string, entries: Entries, guard: Guard = async () => true) {
  return inTurn(async () => {
    const isWritten = await write(id, entries, guard);
    if (!unsaved.has(id)) await writeUnsaved();
    return isWritten;
  });
}

/** Tries again to write what waits in memory. */
export const saveAgain = () => inTurn(writeUnsaved);

// A page that is hidden may never be shown again, and one that comes back may find room.
addEventListener("visibilitychange", saveAgain);

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done;
  return done;
}

async function writeUnsaved(): Promise<void> {
  for (const [id, { entries, guard }] of [...unsaved]) await write(id, entries, guard);
}

async function write(id: string, changes: Entries, ownGuard: Guard): Promise<boolean> {
  const earlier = unsaved.get(id);
  const [entries, guard] = [{ ...earlier?.entries, ...changes }, earlier?.guard ?? ownGuard];
  const isWritten = await transact(async (tx) => {
    const isCurrent = await guard(tx);
    if (isCurrent) await put(tx, id, entries);
    // Both tabs have gone on from what was stored, so the two copies have parted.
    else if (earlier) await put(tx, idForCopy(id), entries);
    return isCurrent;
  });
  if (isWritten === undefined) {
    unsaved.set(id, { entries, guard });
    return true;
  }
  unsaved.delete(id);
  safety.failing.database = unsaved.size > 0;
  return isWritten;
}

/** Stores the entries under this id, whichever they came with. */
export async function put(tx: Transaction, id: string, entries: Entries): Promise<void> {
  for (const name of STORES) {
    const entry = entries[name];
    if (entry === null) await tx.objectStore(name).delete(id);
    if (!entry) continue;
    await tx.objectStore(name).put(entry.id === id ? entry : renamed(entry, id));
    safety.askToKeep();
  }
}

/** A match also has its id in its record, and in the view that is stored with a table. */
function renamed(entry: Entry<Store>, id: string): Entry<Store> {
  const withId = (text: string) => JSON.stringify({ ...JSON.parse(text), id });
  if ("save" in entry) return { ...entry, id, save: withId(entry.save), update: "" };
  return "record" in entry ? { ...entry, id, record: withId(entry.record) } : { ...entry, id };
}
