/** A file's settings. They are a matter of taste and of device, so an import only offers them. */
import { readSettings, settings, type Settings } from "./settings.svelte";

export type Offer = Partial<Settings>;

/** What was last played is no preference, and saved rule sets are never replaced. */
const NOT_OFFERED = ["game", "ruleSets"];

/** Those that the file holds, and in which it differs from this device. */
export function offeredSettings(stored: Record<string, unknown>): Offer {
  const ours = readSettings(settings);
  // Format 1 said which games were chosen in its rules and its Partners switch.
  const holds = (key: string) => (key === "chosen" ? "rules" : key) in stored;
  const differs = ([key, value]: [string, unknown]) =>
    holds(key) &&
    !NOT_OFFERED.includes(key) &&
    JSON.stringify(value) !== JSON.stringify(ours[key as keyof Settings]);
  return Object.fromEntries(Object.entries(readSettings(stored)).filter(differs));
}
