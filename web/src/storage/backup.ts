/** Everything on this device as one file, and back. See docs/formats.md. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

import { withDatabase, type SavedRecord, type SavedSummary, type SavedTable } from "./database";
import { store } from "./matches.svelte";
import { change, mistakeId, progress, readProgress } from "./learning.svelte";
import { readScoreSheet, type ScoreSheet } from "./score-sheet";
import { tally } from "../scorekeeper/sums";
import { readSettings, settings } from "./settings.svelte";
import { isRecord } from "../rules/rule-set";
import type { Params } from "../text";
import { summarise } from "../history/summaries";

const FORMAT = 1;
/** About 30,000 matches. */
const MAX_MEGABYTES = 100;
const STORES = ["records", "tables", "sheets", "summaries"] as const;

/** Its message is an attribute of the catalogue's `backup-refused`. */
export class Refusal extends Error {
  params: Params;

  constructor(why: string, params: Params = {}) {
    super(why);
    this.params = params;
  }
}

export async function exportAll(): Promise<Blob> {
  const all = async <Name extends (typeof STORES)[number] | "unreadable">(name: Name) =>
    (await withDatabase((db) => db.getAll(name))) ?? [];
  const broken = new Set(
    (await all("summaries")).filter((each) => !each.summary).map(({ id }) => id),
  );
  const records = await all("records");
  const file = {
    hukum: "export",
    format: FORMAT,
    records: records.filter(({ id }) => !broken.has(id)),
    tables: (await store.underWay()).map(({ id, version, updated, save }) => ({
      id,
      version,
      updated,
      save,
    })),
    sheets: await all("sheets"),
    unreadable: [...(await all("unreadable")), ...records.filter(({ id }) => broken.has(id))],
    learning: progress,
    settings,
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/** Checks the whole file, and only then stores what is new in it. Gives how much that was. */
export async function importAll(file: Blob, report: (share: number) => void): Promise<number> {
  const data = await parse(file);
  const records = entries(data, "records", isSavedRecord);
  const tables = entries(data, "tables", isSavedTable);
  const sheets = entries(data, "sheets", isRecord).map(
    (sheet, at) => readScoreSheet(sheet) ?? damaged("sheets", at),
  );
  const stored = (await withDatabase((db) => db.getAll("records"))) ?? [];
  const known = new Map(stored.map(({ id, record }) => [id, record]));

  const summaries: SavedSummary[] = [];
  for (const [at, { id, updated, record, seat }] of records.entries()) {
    if (known.has(id) && !isFurther(record, known.get(id))) continue;
    summaries.push({
      id,
      updated,
      summary: (await summarise(record, seat)) ?? damaged("records", at),
    });
    report(at / records.length);
  }
  for (const [at, { save }] of tables.entries())
    if (!(await summarise(save))) damaged("tables", at);
  for (const [at, sheet] of sheets.entries())
    if ((await tally(sheet)).type !== "tallied") damaged("sheets", at);

  const added = await add(records, summaries, tables, sheets);
  if (added === undefined) throw new Refusal("storage");
  mergeLearning(data.learning);
  // Settings are a matter of taste and of device, so they come only to one that has no history.
  if (!known.size && isRecord(data.settings)) Object.assign(settings, readSettings(data.settings));
  return added;
}

async function parse(file: Blob): Promise<Record<string, unknown>> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal("large", { megabytes: MAX_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  const values = jsonValues(new TextDecoder(encoding).decode(bytes));
  const [data] = values;
  if (values.length && values.every(isMatch)) {
    if (values.some(({ format = FORMAT }) => format !== FORMAT)) throw new Refusal("newer");
    return { records: values.map(asSaved), tables: [], sheets: [] };
  }
  if (!isRecord(data) || data.hukum !== "export") throw new Refusal("foreign");
  if (data.format !== FORMAT) throw new Refusal("newer");
  return data;
}

/** One value, a list of them, or one to a line. None if it is not JSON. */
function jsonValues(text: string): unknown[] {
  for (const parts of [[text], text.split("\n").filter((line) => line.trim())]) {
    try {
      return parts.flatMap((part) => JSON.parse(part) as unknown);
    } catch {
      continue;
    }
  }
  return [];
}

const isMatch = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && "deals" in value && "dealer" in value;

/** A bare record, as the terminal and the arena write it. Its player is the first person in it. */
function asSaved(match: Record<string, unknown>) {
  const content = JSON.stringify([match.rules, match.dealer, match.deals]);
  const id =
    typeof match.id === "string" ? match.id : bytesToHex(sha256(utf8ToBytes(content))).slice(0, 32);
  const players: unknown[] = Array.isArray(match.players) ? match.players : [];
  const seat = Math.max(
    players.slice(0, 4).findIndex((player) => isRecord(player) && !player.bot),
    0,
  );
  const updated = Date.parse(String(match.started)) || Date.now();
  return { id, updated, seat, record: JSON.stringify({ ...match, id }) };
}

function damaged(part: string, at: number): never {
  throw new Refusal("damaged", { part, number: at + 1 });
}

function entries<T>(
  data: Record<string, unknown>,
  part: string,
  isSound: (entry: unknown) => entry is T,
): T[] {
  const list = data[part];
  if (!Array.isArray(list)) throw new Refusal("foreign");
  return list.map((entry: unknown, at) => (isSound(entry) ? entry : damaged(part, at)));
}

const isDated = (entry: unknown): entry is Record<string, unknown> =>
  isRecord(entry) &&
  typeof entry.id === "string" &&
  typeof entry.updated === "number" &&
  !Number.isNaN(new Date(entry.updated).getTime());

const isSavedRecord = (entry: unknown): entry is SavedRecord =>
  isDated(entry) && typeof entry.record === "string";

const isSavedTable = (
  entry: unknown,
): entry is Pick<SavedTable, "id" | "version" | "updated" | "save"> =>
  isDated(entry) && typeof entry.save === "string" && Number.isInteger(entry.version);

/** Whether a record or a save has more moves than another copy of its match, if there is one. */
function isFurther(text: string, other: string | undefined): boolean {
  const moves = (json: string) =>
    [...json.matchAll(/"moves": ?"([^"]*)"/g)].flatMap(([, all]) => all?.match(/\S+/g) ?? [])
      .length;
  return other === undefined || moves(text) > moves(other);
}

/** One transaction. */
function add(
  records: SavedRecord[],
  summaries: SavedSummary[],
  tables: Pick<SavedTable, "id" | "version" | "updated" | "save">[],
  sheets: ScoreSheet[],
): Promise<number | undefined> {
  return withDatabase(async (db) => {
    const tx = db.transaction(STORES, "readwrite");
    const [kept, open, sheetStore] = [
      tx.objectStore("records"),
      tx.objectStore("tables"),
      tx.objectStore("sheets"),
    ];
    const isNews = async (id: string, text: string) =>
      isFurther(text, (await kept.get(id))?.record) && isFurther(text, (await open.get(id))?.save);
    const write = async () => {
      let added = 0;
      const isNew = new Map(summaries.map((each) => [each.id, each]));
      for (const { id, updated, record, seat } of records) {
        const entry = isNew.get(id);
        const over = entry?.summary?.over ?? false;
        if (!entry || !(await isNews(id, record))) continue;
        await kept.put({ id, updated, over, record, seat });
        await tx.objectStore("summaries").put(entry);
        await open.delete(id);
        added++;
      }
      for (const { id, version, updated, save } of tables) {
        if (!(await isNews(id, save))) continue;
        await Promise.all([kept.delete(id), tx.objectStore("summaries").delete(id)]);
        await open.put({ id, version, updated, save, over: false, update: "", protocol: 0 });
        added++;
      }
      for (const sheet of sheets) {
        if (sheet.updated <= ((await sheetStore.get(sheet.id))?.updated ?? -1)) continue;
        await sheetStore.put(sheet);
        added++;
      }
      return added;
    };
    return (await Promise.all([write(), tx.done]))[0];
  });
}

function mergeLearning(stored: unknown): void {
  const theirs = readProgress(stored);
  change((ours) => {
    ours.solved = [...new Set([...ours.solved, ...theirs.solved])];
    const met = new Set([...ours.solved, ...ours.mistakes.map(mistakeId)]);
    ours.mistakes.push(...theirs.mistakes.filter((each) => !met.has(mistakeId(each))));
    for (const [day, entry] of Object.entries(theirs.daily))
      if (!ours.daily[day] || (entry?.result && !ours.daily[day].result)) ours.daily[day] = entry;
  });
}
