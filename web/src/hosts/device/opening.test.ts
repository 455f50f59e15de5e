import { expect, test } from "vitest";

import { OPENED } from "../../../generated/opening-vectors";
import { OPENINGS } from "../../../generated/openings";
import type { NewRequest } from "../../../generated/protocol";
import { seededDealer } from "../../rules/dealing";
import { dealInPage, seated } from "./opening";

const NEW: NewRequest = {
  op: "new",
  id: "m",
  rules: "spades",
  name: "",
  level: "casual",
  seed: "",
};
const SEEDS = Array.from({ length: 20 }, (_, number) => String(number));

test("the page makes the save and the view that Python makes from that seed", () => {
  expect(OPENED.length).toBeGreaterThan(20);
  for (const { request, now, save, update } of OPENED) {
    const dealt = dealInPage(request, [request.seed]);
    expect(dealt && seated(dealt, request.name, now * 1000)).toEqual({
      save: { ...save, started: new Date(save.started).toISOString() },
      // The coach's tracker waits for Python.
      updates: [{ ...update, view: { ...update.view, tracker: null } }],
    });
  }
});

test("it takes the first seed with which the player bids first, and no other", () => {
  const [fit, unfit] = [true, false].map((is) =>
    SEEDS.filter((s) => (seededDealer(s) === 3) === is),
  );
  expect(dealInPage(NEW, SEEDS)?.seed).toBe(fit?.[0]);
  expect(dealInPage(NEW, unfit ?? [])).toBeUndefined();
});

test("Home's games are dealt in the page, and rules that it cannot know are not", () => {
  expect(Object.keys(OPENINGS)).toEqual(
    expect.arrayContaining(["callbreak", "spades", "spades-partners"]),
  );
  for (const rules of ["whiz", "mirror", "spades,blind_nil=always", "callbreak,max_call=5"])
    expect(dealInPage({ ...NEW, rules }, SEEDS)).toBeUndefined();
});
