/** The device's IndexedDB. docs/formats.md describes what is stored. */
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";

import type { DealGrade, Summary } from "../../generated/protocol";
import { safety } from "./safety.svelte";
import type { ScoreSheet } from "./score-sheet";

const OPEN_TIMEOUT_MS = 5000;

export interface SavedTable {
  id: string;
  version: number;
  updated: number;
  over: boolean;
  save: string;
  /** The seat's last update as JSON, to draw while Python starts, and the protocol it is in. */
  update: string;
  protocol: number;
  /** Whether the match is over, and its result has not yet been on screen. */
  unseen?: boolean;
}

export interface SavedRecord {
  id: string;
  updated: number;
  over: boolean;
  record: string;
  /** Where this device's player sat, if the match was with friends. */
  seat?: number;
}

/** A record's figures, worked out once. Null marks a record that cannot be read. */
export interface SavedSummary {
  id: string;
  updated: number;
  summary: Summary | null;
  /** Added later, a deal at a time. See skill.ts. */
  grades?: { version: number; deals: (DealGrade | null)[] };
}

export interface Schema extends DBSchema {
  tables: { key: string; value: SavedTable };
  records: { key: string; value: SavedRecord; indexes: { updated: number } };
  summaries: { key: string; value: SavedSummary };
  sheets: { key: string; value: ScoreSheet };
  unreadable: { key: number; value: unknown };
}

type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

let opened: Promise<Database> | undefined;

/**
 * Undefined if the work failed. A connection can die without an event, as in a background tab on
 * iOS, so work that fails is tried once more on a new one.
 */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T | undefined> {
  const attempt = async () => {
    const connection = (opened ??= open());
    const db = await connection;
    try {
      return await work(db);
    } catch (error) {
      if (opened === connection) opened = undefined;
      db.close();
      throw error;
    }
  };
  try {
    return await attempt().catch(attempt);
  } catch (error) {
    console.warn("Not saving:", error);
    safety.failing.database = true;
    return undefined;
  }
}

/** All of the work is stored or, if it gives undefined, none of it. */
export function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T | undefined> {
  return withDatabase(async (db) => {
    const tx = db.transaction([...db.objectStoreNames], "readwrite");
    const working = work(tx).catch((error: unknown) => {
      tx.abort();
      throw error;
    });
    return (await Promise.all([working, tx.done]))[0];
  });
}

/** While the browser gives no answer, the late failure stands, so that play waits only once. */
async function open(): Promise<Database> {
  const forget = () => (opened = undefined);
  const connect = async () =>
    openDB<Schema>("hukum", 1, {
      upgrade(db) {
        db.createObjectStore("tables", { keyPath: "id" });
        db.createObjectStore("records", { keyPath: "id" }).createIndex("updated", "updated");
        db.createObjectStore("summaries", { keyPath: "id" });
        db.createObjectStore("sheets", { keyPath: "id" });
        db.createObjectStore("unreadable", { autoIncrement: true });
      },
      // A newer version in another tab cannot upgrade the database until this one lets go.
      blocking: () => {
        forget();
        void opening.then((db) => db.close());
      },
      terminated: forget,
    });
  const opening: Promise<Database> = connect();
  opening.catch(forget);
  return new Promise((resolve, reject) => {
    const late = setTimeout(() => {
      reject(new Error("IndexedDB does not answer"));
      opening.then(() => (opened = opening), forget);
    }, OPEN_TIMEOUT_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(late));
  });
}
