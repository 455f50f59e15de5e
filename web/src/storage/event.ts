/** The event that this browser is taking part in, so that Home can lead back to it. */
import { isRecord } from "../rules/rule-set";
import { readLocal, writeLocal } from "./local";

const KEY = "hukum.event";
const RECENT_MS = 12 * 3600 * 1000;

export function recentEvent(): string | undefined {
  const stored = readLocal(KEY);
  if (!isRecord(stored) || typeof stored.code !== "string") return undefined;
  return Date.now() - Number(stored.visited) < RECENT_MS ? stored.code : undefined;
}

export function noteEvent(code: string, isTakingPart: boolean): void {
  if (isTakingPart) writeLocal(KEY, { format: 1, code, visited: Date.now() });
  else if (recentEvent() === code) writeLocal(KEY, undefined);
}
