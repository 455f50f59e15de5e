/** What this browser keeps about each table: the token of its seat, and what it has witnessed. */
import { isRecord } from "../rules/rule-set";
import { readLocal, writeLocal } from "./local";
import { safety } from "./safety.svelte";
import type { Testimony } from "./testimony";

const PREFIX = "hukum.table.";
const FORMAT = 1;
/** Well past the server's 30 days, since the others may have kept the table going. */
const KEEP_MS = 90 * 24 * 3600 * 1000;
const RECENT_MS = 3 * 3600 * 1000;

export interface Memory {
  token?: string;
  /** The name of the game, while this browser has a seat. */
  seated?: string;
  visited?: number;
  testimony?: Testimony;
}

/** With storage blocked or full, the history entry still outlasts a reload. */
const spare: Record<string, Memory> = { ...(history.state as { tables?: object } | null)?.tables };

export function recall(code: string): Memory {
  const stored = readLocal(PREFIX + code);
  return spare[code] ?? (isRecord(stored) && stored.format === FORMAT ? stored : {});
}

export function remember(code: string, change: Memory): void {
  const memory = { ...recall(code), ...change, format: FORMAT, visited: Date.now() };
  const isNewToken = memory.token !== history.state?.tables?.[code]?.token;
  if (memory.seated) safety.askToKeep();
  if (writeLocal(PREFIX + code, memory)) Reflect.deleteProperty(spare, code);
  else {
    spare[code] = memory;
    // Only the token, since browsers limit how often history may be written.
    const tables = { [code]: { token: memory.token } };
    if (isNewToken) history.replaceState({ ...history.state, tables }, "");
  }
}

/** The table that this browser sat at within the last hours, if any. */
export function recentTable(): string | undefined {
  const [latest] = myTables();
  return Date.now() - (latest?.visited ?? 0) < RECENT_MS ? latest?.code : undefined;
}

/** The tables at which this browser has a seat, latest first. Old ones are forgotten here. */
export function myTables(): (Memory & { code: string })[] {
  try {
    const codes = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const all = codes
      .map((key) => key.slice(PREFIX.length))
      .map((code) => ({ code, ...recall(code) }));
    for (const { code, visited = Date.now() } of all) {
      if (Date.now() - visited > KEEP_MS) localStorage.removeItem(PREFIX + code);
    }
    return all.filter((each) => each.seated).sort((a, b) => (b.visited ?? 0) - (a.visited ?? 0));
  } catch {
    return [];
  }
}
