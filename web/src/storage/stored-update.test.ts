import { expect, test } from "vitest";

import { PROTOCOL, type Update } from "../../generated/protocol";
import { MATCHES } from "../../generated/witnessed";
import type { SavedTable } from "./database";
import { sample } from "./fake-browser";
import { lastUpdate } from "./stored-update";

const [released] = (JSON.parse(sample("browser-database-1.json")) as { tables: [SavedTable] })
  .tables;

const fieldsOf = ({ view }: Update) =>
  [view, view.rules, view.rules.values, view.seats[0]].map((part) =>
    Object.keys(part ?? {}).sort(),
  );

test("an update stored under protocol 1 is drawn, with every field that Python now sends", () => {
  const [update, now] = [
    lastUpdate(released),
    MATCHES.thrown.find((each) => each.type === "update"),
  ];
  expect([released.protocol, update?.view.hand.length]).toEqual([1, 12]);
  expect(update && fieldsOf(update)).toEqual(now && fieldsOf(now));
});

test("one from a later version, or a damaged one, is not drawn", () => {
  expect(lastUpdate({ ...released, protocol: PROTOCOL + 1 })).toBeUndefined();
  expect(lastUpdate({ ...released, update: '{"view":{"seats":[1,2,3,4]}}' })).toBeUndefined();
});
