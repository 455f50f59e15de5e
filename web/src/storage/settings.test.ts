import { afterEach, expect, test, vi } from "vitest";

import { pictureOf } from "../art/faces";
import { chosenRules, rulesOf } from "../rules/games";
import { presetRules, ruleText, type RuleSet } from "../rules/rule-set";
import { sample as readSample } from "./fake-browser";
import { offeredSettings } from "./offered-settings";
import { FACES, loadSettings, readSettings, type Settings } from "./settings.svelte";

const sample = (format: number) => readSample(`settings-${format}.json`);
const textAt = (settings: Settings, key: string) => ruleText(rulesOf(settings, key) as RuleSet);

afterEach(() => vi.unstubAllGlobals());

test.each([null, 7, "x", [], { rules: null }, { speed: "warp", slot: "poker" }, { chosen: 1 }])(
  "settings stored as %j are the defaults",
  (stored) =>
    expect(readSettings(stored)).toMatchObject({
      speed: "normal",
      game: "callbreak",
      chosen: { callbreak: "callbreak", spades: "spades" },
      autoPlay: false,
      oneTap: true,
    }),
);

// An export holds the same settings, without their format.
test.each([1, undefined])("settings of format 1, marked %s, open whole", (marked) => {
  const { format, slot, partners, rules, ...preferences } = JSON.parse(sample(1));
  const settings = readSettings({
    format: marked && format,
    slot,
    partners,
    rules,
    ...preferences,
  });
  expect(settings).toMatchObject({ ...preferences, game: "spades" });
  expect(ruleText(chosenRules(settings, "callbreak"))).toBe("call-bridge,deals=4,redeal=weak");
  expect(ruleText(chosenRules(settings, "spades"))).toBe("spades-partners,target=300");
  expect(textAt(settings, "spades")).toBe("spades,target=none,floor=-100");
  expect(textAt(settings, "callbreak")).toBe("callbreak");
});

test("a player who lifted each card before playing it still does", () => {
  expect(readSettings({ ...JSON.parse(sample(1)), oneTap: false }).oneTap).toBe(false);
});

test("Callbreak's house rules of format 1 stay Callbreak's", () => {
  const callbreak = { game: "callbreak", values: { undertrump: "free" } };
  const settings = readSettings({ format: 1, rules: { callbreak } });
  expect(ruleText(chosenRules(settings))).toBe("callbreak,undertrump=free");
});

test("settings of format 2 open whole", () => {
  const { format, ...stored } = JSON.parse(sample(2));
  const settings = readSettings({ format, ...stored });
  expect(settings).toMatchObject(stored);
  expect(ruleText(chosenRules(settings))).toBe("spades-jokers,target=350");
});

test("a tab of the first version, rewriting the settings, loses no rule set", () => {
  const items: Record<string, string> = {
    "hukum.settings": sample(1),
    "hukum.settings.games": sample(2),
  };
  vi.stubGlobal("localStorage", { getItem: (key: string) => items[key] });
  const settings = loadSettings();
  expect(settings.ruleSets.map(({ name }) => name)).toEqual(["Friday night"]);
  expect(textAt(settings, "callbreak")).toBe("callbreak,min_total=9");
  expect(textAt(settings, "spades-partners")).toBe("spades-partners,target=300");
});

test.each([{ min_call: 9 }, { deals: 0 }, { deals: "5" }, { beat: "maybe" }])(
  "stored rules with %j fall back to the preset, and the name is kept",
  (values) => {
    const settings = readSettings({
      name: "A",
      rules: { callbreak: { game: "callbreak", values } },
    });
    expect([settings.name, chosenRules(settings)]).toEqual(["A", presetRules("callbreak")]);
  },
);

test("a damaged rule set takes no other with it", () => {
  const stored = JSON.parse(sample(2));
  const ruleSets = [null, { id: "x", name: "X", rules: { game: "poker" } }, ...stored.ruleSets];
  expect(readSettings({ ...stored, ruleSets }).ruleSets).toEqual(stored.ruleSets);
});

test("the chosen looks are kept and offered by an import, and unknown ones are the defaults", () => {
  const looks = { face: "topi", deck: "classic", felt: "wine", back: "himal" };
  expect(readSettings(looks)).toMatchObject(looks);
  expect(offeredSettings(looks)).toEqual(looks);
  const unknown = { face: "../tiger", deck: 1, felt: "gold", back: null };
  expect(readSettings(unknown)).toMatchObject({
    face: "",
    deck: "hukum",
    felt: "peacock",
    back: "dhaka",
  });
});

test("every face has a picture", () =>
  expect(FACES.filter((face) => !pictureOf(0, false, face))).toEqual([]));
