/** Score sheets on this device. Python does all their sums. */
import { MAX_CSV_BYTES, type ArchiveReply, type SheetDeal } from "../../generated/protocol";
import type { ScoreSheet } from "./database";
import { engine } from "../device/engine.svelte";
import { store } from "./matches.svelte";
import { isRecord, readRuleSet, ruleText, type RuleSet } from "../rules/rule-set";

/** Those whose last write failed, so that the evening's score lasts at least as long as the page. */
const unsaved = new Map<string, ScoreSheet>();

export async function allSheets(): Promise<ScoreSheet[]> {
  const stored = (await store.use((db) => db.getAll("sheets"))) ?? [];
  const all = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return all.sort((a, b) => b.updated - a.updated);
}

export const readSheet = async (id: string) =>
  unsaved.get(id) ?? store.use((db) => db.get("sheets", id));

/** Gives the stored sheet instead, with nothing written, if it is later than the one last `seen`. */
export async function writeSheet(sheet: ScoreSheet, seen = Infinity): Promise<ScoreSheet> {
  const kept = await store.use(async (db) => {
    const tx = db.transaction("sheets", "readwrite");
    const write = async () => {
      const stored = await tx.store.get(sheet.id);
      if (stored && stored.updated > seen) return stored;
      await tx.store.put(sheet);
      return sheet;
    };
    return (await Promise.all([write(), tx.done]))[0];
  });
  if (kept) unsaved.delete(sheet.id);
  else unsaved.set(sheet.id, sheet);
  return kept ?? sheet;
}

export async function deleteSheet(id: string): Promise<void> {
  unsaved.delete(id);
  await store.use((db) => db.delete("sheets", id));
}

export const tally = ({ rules, players, deals }: ScoreSheet) =>
  engine.call({ op: "tally", rules: ruleText(rules), players, deals }, "archive");

export async function readCsv(file: Blob, rules: RuleSet): Promise<ArchiveReply> {
  if (file.size > MAX_CSV_BYTES) {
    const params = { megabytes: MAX_CSV_BYTES / 2 ** 20 };
    return { type: "fault", reason: { code: "sheet-too-large", params } };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return engine.call({ op: "csv", rules: ruleText(rules), data }, "archive");
}

const isFour = (value: unknown, kind: string) =>
  Array.isArray(value) && value.length === 4 && value.every((each) => typeof each === kind);

const isDeal = (deal: unknown): deal is SheetDeal =>
  isRecord(deal) && isFour(deal.calls, "number") && isFour(deal.won, "number");

export const isSheet = (sheet: unknown): sheet is ScoreSheet =>
  isRecord(sheet) &&
  typeof sheet.id === "string" &&
  typeof sheet.updated === "number" &&
  Math.abs(sheet.updated) < 8e15 &&
  [0, 1, 2, 3].some((seat) => seat === sheet.dealer) &&
  !!readRuleSet(sheet.rules) &&
  isFour(sheet.players, "string") &&
  (sheet.calls === null || isFour(sheet.calls, "number")) &&
  Array.isArray(sheet.deals) &&
  sheet.deals.every(isDeal);
