/** The languages that have a catalogue in src/hukum/locales. */
import bengali from "@fontsource-variable/baloo-da-2/files/baloo-da-2-bengali-wght-normal.woff2?url";
import devanagari from "@fontsource-variable/baloo-2/files/baloo-2-devanagari-wght-normal.woff2?url";
import logo from "@fontsource/yatra-one/files/yatra-one-devanagari-400-normal.woff2?url";

/**
 * `english` is for a device with no font for `name`.
 * `digits` is the script's numbering system, and `kin` stands in where a browser lacks the language.
 */
export const LANGUAGES = [
  { code: "en", name: "English", english: "English", digits: "latn", kin: "en", fonts: [] },
  {
    code: "ne",
    name: "नेपाली",
    english: "Nepali",
    digits: "deva",
    kin: "hi",
    fonts: [devanagari, logo],
  },
  {
    code: "hi",
    name: "हिन्दी",
    english: "Hindi",
    digits: "deva",
    kin: "en",
    fonts: [devanagari, logo],
  },
  { code: "bn", name: "বাংলা", english: "Bengali", digits: "beng", kin: "en", fonts: [bengali] },
] as const;

export type Language = (typeof LANGUAGES)[number]["code"];

/** The first of the browser's languages that there is a catalogue for. */
export function preferred(wanted: readonly string[]): Language {
  const codes = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
  const known = codes.flatMap((code) => LANGUAGES.filter((language) => language.code === code));
  return known[0]?.code ?? "en";
}
