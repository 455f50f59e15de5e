import { beforeEach, expect, test, vi } from "vitest";

import { changeTo, newBrowser, newTab, recordOf, sample } from "./fake-browser";
import { readScoreSheet, type ScoreSheet } from "./score-sheet";

const SHEET = readScoreSheet(JSON.parse(sample("export-1.json")).sheets[0]) as ScoreSheet;
const MISTAKE = { match: "m", game: "spades", deal: 1, move: 4, position: "p" } as const;

let browser: ReturnType<typeof newBrowser>;
let tab: Awaited<ReturnType<typeof newTab>>;
beforeEach(async () => {
  browser = newBrowser();
  tab = await newTab();
});

test("a connection that has died without an event is opened again", async () => {
  await tab.writeSheet(SHEET);
  await tab.withDatabase(async (db) => db.close());
  expect((await tab.exported()).sheets).toEqual([SHEET]);
  await tab.withDatabase(async (db) => db.close());
  await tab.store.write("m", changeTo("m", "a"));
  expect(tab.safety.saving).toBe(true);
  expect(await (await newTab()).store.underWay()).toHaveLength(1);
});

test("what cannot be written is exported, and is written once anything can be", async () => {
  browser.isFull = true;
  await tab.writeSheet(SHEET);
  await tab.store.write("open", changeTo("open", "a"));
  await tab.store.write("over", changeTo("over", "a b", true));
  await tab.store.keepRecord("friends", recordOf("friends", "a"), 2);
  expect(tab.safety.saving).toBe(false);
  const all = { sheets: [SHEET], tables: [{ id: "open" }], records: [{}, {}] };
  expect(await tab.exported()).toMatchObject(all);

  browser.isFull = false;
  await tab.store.write("open", changeTo("open", "a b"));
  expect(tab.safety.saving).toBe(true);
  expect(await (await newTab()).exported()).toMatchObject(all);
});

test("an export says when the database cannot be read, and saving starts again later", async () => {
  const open = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("lost", "UnknownError");
  });
  await tab.writeSheet(SHEET);
  expect((await tab.exportAll()).isWhole).toBe(false);
  expect((await tab.exported()).sheets).toEqual([SHEET]);
  open.mockRestore();
  expect([(await tab.exportAll()).isWhole, tab.safety.saving]).toEqual([true, true]);
});

test("moves that one tab could not write are kept beside another tab's", async () => {
  const other = await newTab();
  await tab.store.write("m", changeTo("m", "a"));
  browser.isFull = true;
  await tab.store.write("m", changeTo("m", "a b"));
  browser.isFull = false;
  await other.store.read("m");
  await other.store.write("m", changeTo("m", "a x"));
  await tab.saveAgain();
  const saves = (await other.store.underWay()).map(({ save }) => JSON.parse(save).deals.join(" "));
  expect(saves.sort()).toEqual(["a b", "a x"]);
});

test("starting matches ends none, and a finished one stays until its result is seen", async () => {
  for (const id of ["a", "b", "c", "d", "again-e", "again-f"])
    await tab.store.write(id, changeTo(id, "x", id === "a"));
  await tab.store.tidy();
  expect(await tab.store.underWay()).toHaveLength(6);
  await tab.store.markSeen("a");
  await tab.store.markSeen("b");
  await tab.store.tidy();
  expect(await tab.store.underWay()).toHaveLength(5);
  expect([await tab.store.read("a"), await tab.store.record("a")]).toMatchObject([
    undefined,
    { over: true },
  ]);
});

test("two tabs get one try at the daily deal, which deleting does not give back", async () => {
  const other = await newTab();
  const { id } = tab.claimDaily("2027-01-01", "spades");
  await tab.store.write(id, changeTo(id, "a b", true));
  expect(other.claimDaily("2027-01-01", "spades")).toEqual({ id });
  expect(await other.store.write(id, changeTo(id, "x"))).toBe(false);
  tab.keepMistake({ ...MISTAKE, match: id });
  await tab.store.forget(id);
  const record = recordOf(id, "a b");
  expect(other.claimDaily("2027-01-01", "spades")).toEqual({ id, deleted: true, record });
  expect(other.progress.mistakes).toEqual([]);
});

test("learning keeps what two tabs add, even while one cannot write", async () => {
  const other = await newTab();
  other.markSolved("a");
  browser.isFull = true;
  tab.markSolved("b");
  expect(tab.safety.saving).toBe(false);
  browser.isFull = false;
  other.markSolved("c");
  tab.markSolved("d");
  expect((await newTab()).progress.solved.toSorted()).toEqual(["a", "b", "c", "d"]);
});

test.each<[string, () => unknown]>([
  ["a sheet", () => tab.writeSheet(SHEET)],
  ["a friends' match", () => tab.store.keepRecord("m", recordOf("m", "a"), 1)],
  ["a seat", () => tab.remember("1234", { token: "t", seated: "Spades" })],
  ["a lesson", () => tab.markSolved("first-spades")],
  ["an import", () => tab.take(JSON.parse(recordOf("m", "a")))],
])("the browser is asked to keep %s, once", async (_, keep) => {
  await tab.exportAll();
  expect(browser.persist).not.toHaveBeenCalled();
  await keep();
  await keep();
  expect(browser.persist).toHaveBeenCalledOnce();
});

test("the database and the learning of version 1 open whole", async () => {
  const stored = JSON.parse(sample("browser-database-1.json"));
  const { openDB } = await import("idb");
  const first = await openDB("hukum", 1, {
    upgrade(db) {
      for (const name of ["tables", "records", "summaries", "sheets"]) {
        const store = db.createObjectStore(name, { keyPath: "id" });
        if (name === "records") store.createIndex("updated", "updated");
        for (const entry of stored[name]) void store.put(entry);
      }
      db.createObjectStore("unreadable", { autoIncrement: true });
    },
  });
  first.close();
  browser.items.set("hukum.learning", sample("learning-1.json"));

  tab = await newTab();
  expect(await tab.store.underWay()).toEqual(stored.tables);
  expect((await tab.getAll("records")).all).toEqual(stored.records);
  expect((await tab.getAll("summaries")).all).toEqual(stored.summaries);
  expect((await tab.allSheets()).map(readScoreSheet)).toEqual(stored.sheets.map(readScoreSheet));
  const learning = { ...JSON.parse(sample("learning-1.json")), attempts: [] };
  expect({ format: 1, ...tab.progress }).toEqual(learning);
});

test("the learning of version 2 opens whole, and is written as it was", async () => {
  const stored = JSON.parse(sample("learning-2.json"));
  browser.items.set("hukum.learning", sample("learning-2.json"));
  (await newTab()).markSolved(stored.solved[0]);
  expect(JSON.parse(browser.items.get("hukum.learning") ?? "")).toEqual(stored);
});
