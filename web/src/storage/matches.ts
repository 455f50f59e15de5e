/** Matches on this device. Only the player ends or deletes one. */
import { PROTOCOL, type Change } from "../../generated/protocol";
import { transact, type SavedTable, type Transaction } from "./database";
import { dropMove } from "./early-move";
import { get, getAll, save } from "./entries";
import { forgetMatch } from "./learning.svelte";
import { readLocal, writeLocal } from "./local";

/** The ids of the online matches that the player has deleted, which the server may offer again. */
const DELETED = "hukum.deleted";
const MOST_DELETED = 5000;

const deleted = () => [readLocal(DELETED) ?? []].flat();

/** A server's ids are longer than a device's own. */
export const isOnline = (id: string) => /^[0-9a-f]{32}/.test(id);

/** A table's id begins with its kind, unless it is an ordinary match. */
export const kindOf = (id: string) =>
  (["again", "daily"] as const).find((kind) => id.startsWith(`${kind}-`)) ?? "match";

/** No method fails. Without storage, matches last in memory. */
class MatchStore {
  /** The version of each table, as this tab last saw it. */
  #seen = new Map<string, number | undefined>();

  /** The matches that are unfinished, or whose result has yet to be shown, latest first. */
  async underWay(): Promise<SavedTable[]> {
    const { all } = await getAll("tables");
    return all.filter(isUnderWay).sort((a, b) => b.updated - a.updated);
  }

  /** Later writes of this table are conditional on the version found here. */
  async read(id: string): Promise<SavedTable | undefined> {
    const table = await get("tables", id);
    this.#seen.set(id, table?.version);
    return table;
  }

  /** The record of a match so far, and the player's seat in it. */
  async record(id: string): Promise<{ record: string; seat: number; over: boolean } | undefined> {
    const table = await get("tables", id);
    if (table) return { record: table.save, seat: 0, over: table.over };
    const kept = await get("records", id);
    return kept && { record: kept.record, seat: kept.seat ?? 0, over: kept.over };
  }

  /** False, with nothing written, if another tab has changed the match since it was read. */
  async write(id: string, change: Change): Promise<boolean> {
    const { record, update } = change;
    const [updated, over, version] = [Date.now(), record !== null, update.version];
    const shown = { update: JSON.stringify(update), protocol: PROTOCOL };
    const table = { id, version, updated, over, save: change.save, ...shown };
    const entries =
      record === null
        ? { tables: table }
        : { tables: { ...table, unseen: true }, records: { id, updated, over, record } };
    const isWritten = await save(id, entries, isStillAt(id, this.#seen.get(id)));
    if (isWritten) this.#seen.set(id, version);
    return isWritten;
  }

  /** Notes that the result of a match has been on screen, if it has one. */
  async markSeen(id: string): Promise<void> {
    const table = await get("tables", id);
    if (table?.unseen)
      await save(id, { tables: { ...table, unseen: false } }, isStillAt(id, table.version));
  }

  /** Keeps the record of a match that was finished online. False if it is here, or was deleted. */
  async keepRecord(id: string, record: string, seat: number, ended = Date.now()): Promise<boolean> {
    if (deleted().includes(id) || (await get("records", id))) return false;
    return save(id, { records: { id, updated: ended, over: true, record, seat } });
  }

  /** Drops the tables whose results have been seen. Their records stay. */
  async tidy(): Promise<void> {
    const { all } = await getAll("tables");
    for (const table of all) if (!isUnderWay(table)) await this.end(table.id);
  }

  /** Gives a match up. Its record stays, unfinished. */
  async end(id: string): Promise<void> {
    const table = await get("tables", id);
    if (!table) return;
    const { updated, over, version } = table;
    // A save is a record with one more key. A finished match has its record already.
    const kept = over ? {} : { records: { id, updated, over, record: table.save } };
    await save(id, { tables: null, ...kept }, isStillAt(id, version));
    dropMove(id);
  }

  /** Deletes a match, and the puzzles made of its mistakes. */
  async forget(id: string): Promise<void> {
    const found = await this.record(id);
    if (isOnline(id)) writeLocal(DELETED, [...deleted(), id].slice(-MOST_DELETED));
    forgetMatch(id, found?.over ? found.record : undefined);
    await save(id, { tables: null, records: null, summaries: null });
    dropMove(id);
  }

  /** Moves a save that cannot be read to where nothing overwrites it. */
  async keepAside(table: SavedTable): Promise<void> {
    await transact(async (tx) => {
      await tx.objectStore("unreadable").add(table);
      await tx.objectStore("tables").delete(table.id);
    });
  }
}

const isUnderWay = ({ over, unseen }: SavedTable) => !over || unseen;

/** A match that has a record and no table has been ended. */
const isStillAt = (id: string, version: number | undefined) => async (tx: Transaction) => {
  const stored = await tx.objectStore("tables").get(id);
  return stored ? stored.version === version : !(await tx.objectStore("records").count(id));
};

export const store = new MatchStore();
