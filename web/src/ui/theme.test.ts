import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

import { FELTS } from "../storage/settings.svelte";

const THEME = readFileSync(new URL("theme.css", import.meta.url), "utf8");

/** The first value of a token after the given selector, as a hex colour. */
function colour(token: string, after = ""): string {
  const value = THEME.slice(THEME.indexOf(after)).match(`${token}: (.+);`)?.[1] ?? "";
  return value.startsWith("var") ? colour(value.slice(4, -1)) : value;
}

/** As WCAG defines it. */
function luminance(hex: string): number {
  const shares = [0.2126, 0.7152, 0.0722].map((weight, at) => {
    const value = parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
    return weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  });
  return shares.reduce((sum, share) => sum + share);
}

// axe-core cannot judge text on a gradient.
test.each(FELTS)("the table's faintest text can be read on %s felt", (felt) => {
  const ground = luminance(colour("--felt", `[data-felt="${felt}"]`));
  const contrast = (luminance(colour("--on-dark-soft")) + 0.05) / (ground + 0.05);
  expect(contrast).toBeGreaterThanOrEqual(4.5);
});
