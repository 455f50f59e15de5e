/** The device's IndexedDB. docs/formats.md describes what is stored. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

import type { SheetDeal, Summary } from "../../generated/protocol";
import type { RuleSet } from "../rules/rule-set";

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
}

export interface ScoreSheet {
  id: string;
  updated: number;
  rules: RuleSet;
  players: string[];
  /** Of the first deal. */
  dealer: number;
  deals: SheetDeal[];
  /** The calls of the deal being played, once they are in. */
  calls: number[] | null;
}

interface Schema extends DBSchema {
  tables: { key: string; value: SavedTable };
  records: { key: string; value: SavedRecord; indexes: { updated: number } };
  summaries: { key: string; value: SavedSummary };
  sheets: { key: string; value: ScoreSheet };
  unreadable: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

export const database = () => (opened ??= open());

function open(): Promise<Database> {
  const forget = () => (opened = undefined);
  const opening: Promise<Database> = openDB<Schema>("hukum", 1, {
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
  return new Promise((resolve, reject) => {
    const late = setTimeout(() => reject(new Error("IndexedDB does not answer")), OPEN_TIMEOUT_MS);
    const keep = (db: Database) => {
      opened = opening;
      resolve(db);
    };
    opening.then(keep, reject).finally(() => clearTimeout(late));
  });
}
