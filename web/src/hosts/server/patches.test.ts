import { expect, test } from "vitest";

import type { Frame } from "../../../generated/protocol";
import { Assembler } from "./patches";

function assemble(...frames: object[]) {
  const assembler = new Assembler();
  return frames.map((frame) => assembler.whole(structuredClone(frame) as Frame));
}

test("a patch changes fields and items, adds items, replaces the rest and spares the original", () => {
  const view = {
    turn: 1,
    hand: ["AS", "KS"],
    seats: [{ bid: null }, { bid: 2 }],
    barred: { a: 1 },
  };
  const first = { type: "update", events: [{ type: "dealt" }], view: { ...view, claim: null } };
  const changes = {
    events: [],
    view: {
      hand: ["KS"],
      seats: { 0: { bid: 3 }, 2: { bid: null } },
      barred: { "=": {} },
      claim: { "=": { ours: true } },
    },
  };
  const [before, , after] = assemble(
    first,
    { type: "room" },
    { type: "patch", of: "update", changes },
  );
  const seats = [{ bid: 3 }, { bid: 2 }, { bid: null }];
  expect(after).toEqual({
    type: "update",
    events: [],
    view: { turn: 1, hand: ["KS"], seats, barred: {}, claim: { ours: true } },
  });
  expect(before).toEqual(first);
});

test("an empty record stands for the latest one, each time", () => {
  const messages = assemble(
    { type: "record", record: { deals: ["one"] } },
    { type: "update", view: { record: "" } },
    { type: "patch", of: "record", changes: { record: { deals: { 1: "two" } } } },
    { type: "patch", of: "update", changes: {} },
    { type: "finished", record: "" },
    { type: "finished", record: "of an earlier match" },
  );
  expect(messages).toMatchObject([
    {},
    { view: { record: '{"deals":["one"]}' } },
    {},
    { view: { record: '{"deals":["one","two"]}' } },
    { record: '{"deals":["one","two"]}' },
    { record: "of an earlier match" },
  ]);
});
