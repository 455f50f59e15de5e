/** Matches on this device, in IndexedDB. */
import { PROTOCOL, type Change, type Update } from "../../generated/protocol";
import { withDatabase, type SavedTable } from "./database";
import { safety } from "./safety.svelte";

/** Starting one more of a kind moves one of the others among the records, unfinished. */
const MAX_UNDER_WAY = { match: 3, again: 1, daily: 2 };

/** A table's id begins with its kind, unless it is an ordinary match. */
export const kindOf = (id: string) =>
  (["again", "daily"] as const).find((kind) => id.startsWith(`${kind}-`)) ?? "match";

/** The update to draw at once, if this version of the client can. */
export function lastUpdate(table: SavedTable): Update | undefined {
  try {
    const update = JSON.parse(table.update) as Update;
    return table.protocol === PROTOCOL && update.view.seats.length === 4 ? update : undefined;
  } catch {
    return undefined;
  }
}

/** No method fails. Without storage, matches last in memory and `saving` turns false. */
export class MatchStore {
  /** The tables whose last write failed. */
  #unsaved: Record<string, SavedTable | undefined> = {};
  /** The stored version of each table, as this tab last saw it. */
  #seen: Record<string, number | undefined> = {};

  /** The unfinished matches, latest first. */
  async underWay(): Promise<SavedTable[]> {
    const stored = (await withDatabase((db) => db.getAll("tables"))) ?? [];
    const unsaved = Object.values(this.#unsaved).filter((table) => table !== undefined);
    return [...stored.filter(({ id }) => !this.#unsaved[id]), ...unsaved]
      .filter((table) => !table.over)
      .sort(latestFirst);
  }

  /** Later writes of this table are conditional on the version found here. */
  async read(id: string): Promise<SavedTable | undefined> {
    const unsaved = this.#unsaved[id];
    if (unsaved) return unsaved;
    const table = await withDatabase((db) => db.get("tables", id));
    this.#seen[id] = table?.version;
    return table;
  }

  /** The record of a match so far, and the player's seat in it. */
  async record(id: string): Promise<{ record: string; seat: number; over: boolean } | undefined> {
    const table = this.#unsaved[id] ?? (await withDatabase((db) => db.get("tables", id)));
    if (table) return { record: table.save, seat: 0, over: table.over };
    const kept = await withDatabase((db) => db.get("records", id));
    return kept && { record: kept.record, seat: kept.seat ?? 0, over: kept.over };
  }

  /** False, with nothing written, if another tab has changed the match since it was read. */
  async write(id: string, { save, record, update }: Change): Promise<boolean> {
    const [updated, over, version] = [Date.now(), record !== null, update.version];
    const shown = { update: JSON.stringify(update), protocol: PROTOCOL };
    const table: SavedTable = { id, version, updated, over, save, ...shown };
    const written = await withDatabase(async (db) => {
      const tx = db.transaction(["tables", "records"], "readwrite");
      const [tables, records] = [tx.objectStore("tables"), tx.objectStore("records")];
      const change = async () => {
        const stored = await tables.get(id);
        if (stored ? stored.version !== this.#seen[id] : await records.count(id)) return false;
        await tables.put(table);
        if (record !== null) await records.put({ id, updated, over, record });
        return true;
      };
      return (await Promise.all([change(), tx.done]))[0];
    });
    this.#unsaved[id] = written === undefined ? table : undefined;
    if (written) {
      this.#seen[id] = version;
      safety.failing.database = false;
    }
    return written !== false;
  }

  /** Keeps the record of a match that was finished at a friends' table. */
  async keepRecord(id: string, record: string, seat: number): Promise<void> {
    await withDatabase(async (db) => {
      if (await db.count("records", id)) return;
      await db.put("records", { id, updated: Date.now(), over: true, record, seat });
    });
  }

  /** Drops finished tables, whose records are kept, and retires the others that matter least. */
  async tidy(): Promise<void> {
    await this.#retire((all) => {
      const latest = all.filter((table) => !table.over).sort(latestFirst);
      const matters = (table: SavedTable) => Number(table === latest[0] || isBegun(table));
      const open = latest.toSorted((a, b) => matters(b) - matters(a));
      const old = Object.entries(MAX_UNDER_WAY).flatMap(([kind, most]) =>
        open.filter(({ id }) => kindOf(id) === kind).slice(most),
      );
      return [...old, ...all.filter((table) => table.over)];
    });
  }

  /** Gives a match up. Its record stays, unfinished. */
  async end(id: string): Promise<void> {
    this.#unsaved[id] = undefined;
    await this.#retire((all) => all.filter((table) => table.id === id));
  }

  /** Leaves nothing of a match. */
  async forget(id: string): Promise<void> {
    this.#unsaved[id] = undefined;
    await withDatabase((db) => {
      const stores = ["tables", "records", "summaries"] as const;
      const tx = db.transaction(stores, "readwrite");
      return Promise.all([...stores.map((name) => tx.objectStore(name).delete(id)), tx.done]);
    });
  }

  /** Moves a save that cannot be read to where nothing overwrites it. */
  async keepAside(table: SavedTable): Promise<void> {
    await withDatabase((db) => {
      const tx = db.transaction(["tables", "unreadable"], "readwrite");
      const moved = tx.objectStore("unreadable").add(table);
      return Promise.all([moved.then(() => tx.objectStore("tables").delete(table.id)), tx.done]);
    });
  }

  async #retire(choose: (all: SavedTable[]) => SavedTable[]): Promise<void> {
    await withDatabase(async (db) => {
      const tx = db.transaction(["tables", "records"], "readwrite");
      const [tables, records] = [tx.objectStore("tables"), tx.objectStore("records")];
      const change = async () => {
        for (const { id, updated, over, save } of choose(await tables.getAll())) {
          // A save is a record with one more key. A finished match has its record already.
          if (!over) await records.put({ id, updated, over, record: save });
          await tables.delete(id);
        }
      };
      await Promise.all([change(), tx.done]);
    });
  }
}

/** Whether its player has made a move. */
function isBegun(table: SavedTable): boolean {
  const view = lastUpdate(table)?.view;
  return !view || view.deal > 1 || view.seats[0]?.bid !== null;
}

const latestFirst = (a: SavedTable, b: SavedTable) => b.updated - a.updated;

export const store = new MatchStore();
