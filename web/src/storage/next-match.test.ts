import { beforeEach, expect, test } from "vitest";

import { OPENED } from "../../generated/opening-vectors";
import { newBrowser, newTab } from "./fake-browser";
import { keepNext, takeNext } from "./next-match";

const [opening] = OPENED.map(({ save, update }) => ({ save, updates: [update] }));
let browser: ReturnType<typeof newBrowser>;

beforeEach(() => {
  browser = newBrowser();
  if (opening) keepNext("callbreak", "callbreak", "strong", opening);
});

test("a match dealt in advance is given out once, and only for its rules and level", () => {
  expect(takeNext("callbreak,deals=3", "strong")).toBeUndefined();
  expect(takeNext("callbreak", "expert")).toBeUndefined();
  expect(takeNext("callbreak", "strong")).toMatchObject(opening ?? {});
  expect(takeNext("callbreak", "strong")).toBeUndefined();
});

test.each([{ version: "earlier" }, { save: null }, { updates: [] }])("%j is passed over", (bad) => {
  const stored = JSON.parse(browser.items.get("hukum.next.callbreak") ?? "") as object;
  browser.items.set("hukum.next.callbreak", JSON.stringify({ ...stored, ...bad }));
  expect(takeNext("callbreak", "strong")).toBeUndefined();
});

test("neither an export nor the list of matches shows it", async () => {
  const tab = await newTab();
  const exported = await (await tab.exportAll()).file.text();
  expect(exported).not.toContain(opening?.save.deals[0]?.hands[0]);
  expect(await tab.store.underWay()).toEqual([]);
});
