/** Reading a file that is to be imported: an export, or bare records. See docs/formats.md. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

import { isRecord } from "../rules/rule-set";
import type { SavedRecord, SavedTable } from "./database";
import { readProgress, type Progress } from "./progress";
import { readScoreSheet, type ScoreSheet } from "./score-sheet";

export const FORMAT = 1;
/** About 30,000 matches. */
const MAX_MEGABYTES = 100;
const SEATS = [0, 1, 2, 3];

/** Its message is an attribute of the catalogue's `backup-refused`. */
export class Refusal extends Error {
  params: Record<string, string | number>;

  constructor(why: string, params: Refusal["params"] = {}) {
    super(why);
    this.params = params;
  }
}

export interface Person {
  seat: number;
  name: string;
}

export interface FileRecord extends Pick<SavedRecord, "id" | "updated" | "record" | "seat"> {
  /** Who it may belong to, if several people played and the file does not say. */
  people?: Person[];
}

export type FileTable = Pick<SavedTable, "id" | "version" | "updated" | "save">;

export interface Contents {
  records: FileRecord[];
  tables: FileTable[];
  sheets: ScoreSheet[];
  learning: Progress;
  settings: Record<string, unknown>;
}

/** Checks the file's shape. Its moves and sums are Python's to check. */
export async function readFile(file: Blob): Promise<Contents> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal("large", { megabytes: MAX_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  const values = jsonValues(new TextDecoder(encoding).decode(bytes));
  if (values.length && values.every(isMatch)) {
    if (values.some(({ format = FORMAT }) => format !== FORMAT)) throw new Refusal("newer");
    const learning = readProgress(null);
    return { records: values.map(readBare), tables: [], sheets: [], learning, settings: {} };
  }
  const [data] = values;
  if (!isRecord(data) || data.hukum !== "export") throw new Refusal("foreign");
  if (data.format !== FORMAT) throw new Refusal("newer");
  return {
    records: entries(data, "records", readRecord),
    tables: entries(data, "tables", readTable),
    sheets: entries(data, "sheets", readScoreSheet),
    learning: readProgress(data.learning),
    settings: isRecord(data.settings) ? data.settings : {},
  };
}

export function damaged(part: string, at: number): never {
  throw new Refusal("damaged", { part, number: at + 1 });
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

/** A record by itself, as the terminal, the arena and a review write it. */
function readBare(match: Record<string, unknown>): FileRecord {
  const content = JSON.stringify([match.rules, match.dealer, match.deals]);
  const id =
    typeof match.id === "string" ? match.id : bytesToHex(sha256(utf8ToBytes(content))).slice(0, 32);
  const updated = Date.parse(String(match.started)) || Date.now();
  const entry = { id, updated, record: JSON.stringify({ ...match, id, seat: undefined }) };
  const players: unknown[] = Array.isArray(match.players) ? match.players : [];
  const people = SEATS.flatMap((seat) => {
    const player = players[seat];
    if (!isRecord(player) || player.bot) return [];
    return { seat, name: typeof player.name === "string" ? player.name : "" };
  });
  const seat = SEATS.find((each) => each === match.seat);
  if (seat === undefined && people.length > 1) return { ...entry, people };
  return { ...entry, seat: seat ?? people[0]?.seat ?? 0 };
}

function entries<T>(
  data: Record<string, unknown>,
  part: string,
  read: (entry: unknown) => T | undefined,
): T[] {
  const list = data[part];
  if (!Array.isArray(list)) throw new Refusal("foreign");
  return list.map((entry: unknown, at) => read(entry) ?? damaged(part, at));
}

const isDated = (
  entry: unknown,
): entry is Record<string, unknown> & { id: string; updated: number } =>
  isRecord(entry) &&
  typeof entry.id === "string" &&
  typeof entry.updated === "number" &&
  !Number.isNaN(new Date(entry.updated).getTime());

function readRecord(entry: unknown): FileRecord | undefined {
  if (!isDated(entry) || typeof entry.record !== "string") return undefined;
  const { id, updated, record } = entry;
  const seat = SEATS.find((each) => each === entry.seat);
  return seat === (entry.seat ?? undefined) ? { id, updated, record, seat } : undefined;
}

function readTable(entry: unknown): FileTable | undefined {
  if (!isDated(entry)) return undefined;
  const { id, updated, save, version } = entry;
  const isSound = typeof save === "string" && typeof version === "number";
  return isSound && Number.isInteger(version) ? { id, version, updated, save } : undefined;
}
