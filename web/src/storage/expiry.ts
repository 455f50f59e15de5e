/**
 * WebKit deletes what a site has stored after seven days of the browser's use without a tap on the
 * site, unless it is on the Home Screen: https://webkit.org/tracking-prevention/
 */
import { withDatabase } from "./database";
import { progress } from "./learning.svelte";
import { readLocal, writeLocal } from "./local";

const TOLD = "hukum.told.expiry";

/** Every browser on iOS is WebKit. Blink's claim to be, but they name Chrome too. */
export function mayExpire(): boolean {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches;
}

/** Whether the player has something to lose, and has yet to be told. */
export async function shouldTellOfExpiry(): Promise<boolean> {
  if (!mayExpire() || readLocal(TOLD)) return false;
  const counts = await withDatabase((db) =>
    Promise.all((["records", "tables", "sheets"] as const).map((name) => db.count(name))),
  );
  return progress.solved.length > 0 || !!counts?.some(Boolean);
}

export const markToldOfExpiry = () => void writeLocal(TOLD, true);
