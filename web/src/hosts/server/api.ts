/** The requests that come before a socket. */
import {
  CODE_LENGTH,
  PROTOCOL,
  type Directory,
  type OpenTable,
  type Refusal,
  type TableOptions,
  type Ticket,
} from "../../../generated/protocol";
import { fromHome } from "../../ui/addresses";

const TIMEOUT_MS = 15_000;

/** Its message is the catalogue's code for what went wrong. */
export class RequestError extends Error {}

export async function openTables(): Promise<OpenTable[]> {
  const { protocol, tables } = await request<Directory>("api/tables");
  if (protocol > PROTOCOL) throw new RequestError("refused-outdated");
  return tables;
}

export const createTable = (rules: string, name: string, options: TableOptions) =>
  request<Ticket>("api/tables", { rules, name, options });

export const quickMatch = (rules: string, name: string) =>
  request<Ticket>("api/quick-match", { rules, name });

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

async function request<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(fromHome(path), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: "POST", body: JSON.stringify({ protocol: PROTOCOL, ...body }) }),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  const reason = (answer as Partial<Refusal> | undefined)?.reason;
  if (reason) throw new RequestError(reason.code);
  if (response?.ok && answer) return answer as T;
  // A static host answers with its own error page, or with ours.
  throw new RequestError(response && response.status < 500 ? "no-server" : "unreachable");
}
