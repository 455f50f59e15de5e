import { expect, test } from "vitest";

import { readSettings } from "./settings.svelte";
import { presetRules, ruleText } from "../rules/rule-set";

test.each([null, 7, "x", [], { rules: null }, { speed: "warp", slot: "poker" }])(
  "settings stored as %j are the defaults",
  (stored) =>
    expect(readSettings(stored)).toMatchObject({
      speed: "normal",
      slot: "callbreak",
      autoPlay: false,
    }),
);

test("settings of format 1 are kept whole", () => {
  const spades = { game: "spades", values: { target: null, floor: -100 } };
  const stored = {
    name: "सीता",
    speed: "fast",
    sound: false,
    autoPlay: true,
    oneTap: true,
    partners: true,
  };
  const settings = readSettings({ format: 1, ...stored, rules: { spades } });
  expect(settings).toMatchObject(stored);
  expect(ruleText(settings.rules.spades)).toContain("target=none,deals=100,floor=-100");
});

test.each([{ min_call: 9 }, { deals: 0 }, { deals: "5" }, { beat: "maybe" }])(
  "stored rules with %j fall back to the preset, and the name is kept",
  (values) => {
    const settings = readSettings({
      name: "A",
      rules: { callbreak: { game: "callbreak", values } },
    });
    expect([settings.name, settings.rules.callbreak]).toEqual(["A", presetRules("callbreak")]);
  },
);
