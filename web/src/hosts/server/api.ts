/** The requests that come before a socket. */
import {
  CODE_LENGTH,
  PROTOCOL,
  type Directory,
  type OpenTable,
  type TableOptions,
  type Ticket,
} from "../../../generated/protocol";
import { ensureProfile } from "./profile";
import { request, RequestError } from "./request";

export { RequestError };

export async function openTables(): Promise<OpenTable[]> {
  const { protocol, tables } = await request<Directory>("api/tables");
  if (protocol > PROTOCOL) throw new RequestError("refused-outdated");
  return tables;
}

export const createTable = async (rules: string, name: string, options: TableOptions) =>
  request<Ticket>("api/tables", { rules, name, options, secret: (await ensureProfile())?.secret });

/** `code` is that of the table that this browser was last at, where a match may be waiting. */
export const playOnline = async (rules: string, name: string, code: string | undefined) =>
  request<Ticket>("api/play", { rules, name, code, secret: (await ensureProfile())?.secret });

/** The code in whatever was typed or pasted: a link, or digits in groups and in any script. */
export function readCode(text: string): string | undefined {
  const typed = /\/t\/([^/?#]+)/.exec(text)?.[1] ?? text;
  // The digits of Devanagari and of Bengali each run from a zero at ...6.
  const code = typed
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) & 15) - 6))
    .replace(/%20|[\s-]/g, "");
  return code.length === CODE_LENGTH && /^\d+$/.test(code) ? code : undefined;
}

/** In two halves, as it is read aloud. */
export const spokenCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;
