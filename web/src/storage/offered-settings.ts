/** A file's settings. They are a matter of taste and of device, so an import only offers them. */
import { readSettings, settings, type Settings } from "./settings.svelte";

export type Offer = Partial<Settings>;

/** What was last played is no preference, and saved rule sets are never replaced. */
const NOT_OFFERED = ["slot", "game", "ruleSets"];

/** Those that the file holds, and in which it differs from this device. */
export function offeredSettings(stored: Record<string, unknown>): Offer {
  const ours = readSettings(settings);
  const differs = ([key, value]: [string, unknown]) =>
    key in stored &&
    !NOT_OFFERED.includes(key) &&
    JSON.stringify(value) !== JSON.stringify(ours[key as keyof Settings]);
  return Object.fromEntries(Object.entries(readSettings(stored)).filter(differs));
}
