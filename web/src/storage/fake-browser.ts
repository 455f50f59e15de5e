/** For tests: a browser's storage, and tabs that each load the storage modules afresh over it. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { readFileSync } from "node:fs";
import { vi } from "vitest";

import type { Change, Summary } from "../../generated/protocol";
import type { Questions } from "./import";

// The first tab compiles every module, which a busy machine may be slow to do.
vi.setConfig({ hookTimeout: 120_000, testTimeout: 120_000 });

export const sample = (name: string) =>
  readFileSync(new URL(`../../../tests/stored/${name}`, import.meta.url), "utf8");

/** Tabs opened from now on are on a new device. */
export function newBrowser() {
  const items = new Map<string, string>();
  const browser = { items, isFull: false, persist: vi.fn(async () => true) };
  vi.restoreAllMocks();
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const refuseIfFull = () => {
    if (browser.isFull) throw new DOMException("full", "QuotaExceededError");
  };
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    refuseIfFull();
    return put.call(this, value, key);
  });
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => (refuseIfFull(), items.set(key, text)),
    removeItem: (key: string) => items.delete(key),
  });
  vi.stubGlobal("navigator", { storage: { persist: browser.persist } });
  vi.stubGlobal("history", { state: null });
  vi.stubGlobal("addEventListener", () => undefined);
  return browser;
}

export async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import("./database")),
    ...(await import("./entries")),
    ...(await import("./export")),
    ...(await import("./import")),
    ...(await import("./learning.svelte")),
    ...(await import("./matches")),
    ...(await import("./safety.svelte")),
    ...(await import("./seats")),
    ...(await import("./settings.svelte")),
    ...(await import("./sheets")),
  };
  const take = (data: unknown, questions: Partial<Questions> = {}) =>
    tab.importAll(new Blob([JSON.stringify(data)]), { ...PYTHON, ...questions });
  const exported = async () => JSON.parse(await (await tab.exportAll()).file.text());
  return { ...tab, take, exported };
}

/** In place of Python, for records whose moves are any words. */
const PYTHON: Questions = {
  summarise: async () => ({ over: true }) as Summary,
  course: async (record) => (JSON.parse(record) as { deals: string[] }).deals,
  addsUp: async () => true,
  whoseSeat: () => Promise.reject(new Error("asked")),
  progress: () => undefined,
};

export const recordOf = (id: string, moves: string, more = {}) =>
  JSON.stringify({ id, dealer: 0, deals: moves.split(" "), ...more });

/** A table's change once these moves have been made. */
export function changeTo(id: string, moves: string, isOver = false): Change {
  const [save, update] = [recordOf(id, moves), { version: moves.split(" ").length }];
  return { save, record: isOver ? save : null, update } as Change;
}
