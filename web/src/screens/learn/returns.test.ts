import { expect, test } from "vitest";

import type { Mistake } from "../../storage/progress";
import { daysUntil, isDue, putOff } from "./returns";

test("a mistake returns after a growing gap, however often it is missed in one day", () => {
  const mistake: Mistake = { match: "m", game: "spades", deal: 1, move: 9 };
  const now = new Date(2027, 1, 27, 23, 59);
  for (const gap of [1, 3, 7, 14, 30, 30]) {
    expect(isDue(mistake, now)).toBe(true);
    putOff(mistake, now);
    putOff(mistake, now);
    expect(daysUntil(mistake, now)).toBe(gap);
    now.setDate(now.getDate() + gap - 1);
    expect(isDue(mistake, now)).toBe(false);
    now.setDate(now.getDate() + 1);
  }
});
