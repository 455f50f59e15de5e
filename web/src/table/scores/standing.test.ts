import { expect, test } from "vitest";

import type { SheetRow } from "../../../generated/protocol";
import { presetRules } from "../../rules/rule-set";
import { finishWords, leadWords, teamName, winnerWords, type Ranked } from "./standing";
import { wonOverBid } from "./won-over-bid";

/** The sides' totals, from seat 0's. With two of them, there are partners. */
function ranked(totals: number[], seat: number | null = 0): Ranked {
  const hasPartners = totals.length === 2;
  const standings = totals.map((total, at) => ({
    total,
    seats: hasPartners ? [at, at + 2] : [at],
    place: 1 + totals.filter((other) => other > total).length,
  }));
  return {
    rules: presetRules(hasPartners ? "spades-partners" : "callbreak"),
    seat,
    seats: ["Sita", "Ram", "Gita", "Hari"].map((name) => ({ name, bot: null })),
    standings: standings.sort((a, b) => a.place - b.place),
  } as unknown as Ranked;
}

test.each([
  [ranked([8.1, 7.2, 3, -2]), "You lead by 0.9"],
  [ranked([3, 7.3, 7.1, -2]), "Ram leads by 0.2"],
  [ranked([7, 7, 3, -2]), "Level at the top"],
  [ranked([132, 101]), "We lead by 31"],
  [ranked([132, 101], 3), "They lead by 31"],
  [ranked([132, 101], null), "Sita and Gita lead by 31"],
])("the lead is put in words: %#", (view, words) => expect(leadWords(view)).toBe(words));

test.each([
  [ranked([8.1, 7.2, 3, -2]), "You win!", "A winning margin of 0.9"],
  [ranked([3, 7.3, 7.1, -2]), "Ram wins", "You came 3rd, 4.3 behind"],
  [ranked([7, 7, 3, -2]), "You share the win!", "Sita and Ram"],
  [ranked([7, 7, 3, -2], null), "The win is shared", "Sita and Ram"],
  [ranked([510, 420], null), "Sita and Gita win", undefined],
])("the finish is put in words: %#", (view, title, detail) =>
  expect([winnerWords(view), finishWords(view)]).toEqual([title, detail]),
);

test("only someone who has a partner reads Us and Them", () => {
  expect(teamName(ranked([1, 2], 3), [1, 3])).toBe("Us");
  expect(teamName(ranked([1, 2], 3), [0, 2])).toBe("Them");
  expect(teamName(ranked([1, 2], null), [0, 2])).toBeUndefined();
  expect(teamName(ranked([1, 2, 3, 4]), [0])).toBeUndefined();
});

test("a nil is said to be made or lost", () => {
  const row = { bids: [4, 0, 0, 5], won: [5, 2, 0, 6], blind: [1], sides: [{}, {}] } as SheetRow;
  expect(wonOverBid(row, 0)).toBe("5/4 · Nil made");
  expect(wonOverBid(row, 1)).toBe("Blind nil lost (2) · 6/5");
});
