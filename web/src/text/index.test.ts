import { expect, test } from "vitest";

import { cardName, rankName, say, splitAtCards, suitOf } from "./index";

test("a joker has a name of its own, and is held and read out with the spades", () => {
  expect(["BJ", "LJ", "JS"].map(cardName)).toEqual(["big joker", "little joker", "jack of spades"]);
  expect(["BJ", "LJ", "JS"].map(rankName)).toEqual(["big joker", "little joker", "jack"]);
  expect(["BJ", "LJ", "JD"].map(suitOf)).toEqual(["S", "S", "D"]);
});

test("a joker in a text is named, and stands out as any card does", () => {
  const text = say({ code: "prompt-tap-again", params: { card: { cards: ["LJ", "TH"] } } }, String);
  expect(splitAtCards(text)).toEqual([
    "Tap the ",
    "little joker",
    " and ",
    "10♥",
    " again to play it",
  ]);
});
