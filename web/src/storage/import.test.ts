import { beforeEach, expect, test, vi } from "vitest";

import { changeTo, newBrowser, newTab, recordOf, sample } from "./fake-browser";
import { readScoreSheet, type ScoreSheet } from "./score-sheet";

const EXPORT = JSON.parse(sample("export-1.json"));
const SHEET = readScoreSheet({ ...EXPORT.sheets[0], calls: null }) as ScoreSheet;
const fileOf = (parts: object) => ({
  ...{ hukum: "export", format: 1, records: [], tables: [], sheets: [] },
  ...parts,
});
const withDeals = (count: number, updated: number): ScoreSheet => ({
  ...SHEET,
  updated,
  deals: Array(count).fill(SHEET.deals[0]),
});
const kept = (id: string, moves: string) => ({ id, updated: 1, record: recordOf(id, moves) });

let tab: Awaited<ReturnType<typeof newTab>>;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

test("sheets that have parted are both kept, and importing again adds no third", async () => {
  await tab.writeSheet(withDeals(3, 1));
  const fixed = { ...withDeals(1, 2), players: ["Seeta", ...SHEET.players.slice(1)] };
  expect(await tab.take(fileOf({ sheets: [fixed] }))).toMatchObject({ added: 0, parted: 1 });
  expect(await tab.take(fileOf({ sheets: [fixed] }))).toMatchObject({ known: 1, parted: 0 });
  const further = { ...withDeals(2, 3), players: fixed.players };
  expect(await tab.take(fileOf({ sheets: [further] }))).toMatchObject({ updated: 1 });
  const all = (await tab.allSheets()).map(({ players, deals }) => [players[0], deals.length]);
  expect(all).toEqual([
    ["Seeta", 2],
    ["Sita", 3],
  ]);
});

test("the sheet that is further on wins, whatever the two clocks say", async () => {
  await tab.writeSheet(withDeals(2, 5));
  expect(await tab.take(fileOf({ sheets: [withDeals(1, 9)] }))).toMatchObject({ known: 1 });
  expect(await tab.take(fileOf({ sheets: [withDeals(3, 1)] }))).toMatchObject({ updated: 1 });
  // A tab that had the sheet open must not write over the import.
  expect((await tab.writeSheet(withDeals(2, 7), 5)).deals).toHaveLength(3);
});

test("a match that has parted is kept beside this device's, and its puzzles follow it", async () => {
  await tab.store.write("m", changeTo("m", "a b"));
  const learning = { mistakes: [{ match: "m", game: "spades", deal: 1, move: 2 }] };
  const file = fileOf({ records: [kept("m", "a x y")], learning });
  expect(await tab.take(file)).toMatchObject({ parted: 1, learning: true });
  expect(await tab.take(file)).toMatchObject({ known: 1, learning: false });
  expect((await tab.store.read("m"))?.save).toBe(recordOf("m", "a b"));
  const id = tab.progress.mistakes[0]?.match ?? "";
  expect((await tab.store.record(id))?.record).toBe(recordOf(id, "a x y"));
});

test("a match that was finished elsewhere takes the place of its table", async () => {
  await tab.store.write("m", changeTo("m", "a b"));
  expect(await tab.take(fileOf({ records: [kept("m", "a b c")] }))).toMatchObject({ updated: 1 });
  expect(await tab.store.underWay()).toEqual([]);
  expect(await tab.store.write("m", changeTo("m", "a b x"))).toBe(false);
});

test("a friends' match has the file's seat, or else the player is asked, once", async () => {
  const players = [{ name: "Host" }, { name: "", bot: "strong" }, { name: "Guest" }, { name: "C" }];
  const match = (id: string, more = {}) => JSON.parse(recordOf(id, "a", { players, ...more }));
  const whoseSeat = vi.fn(async () => 3);
  await tab.take([match("new", { seat: 2 }), match("old"), match("older")], { whoseSeat });
  await tab.take(match("old"), { whoseSeat });
  expect(whoseSeat.mock.calls).toMatchObject([[[{ seat: 0 }, { name: "Guest" }, { seat: 3 }]]]);
  expect((await tab.getAll("records")).all.map(({ seat }) => seat)).toEqual([2, 3, 3]);

  await expect(tab.take(match("unanswered"))).rejects.toThrow("asked");
  expect(await tab.store.record("unanswered")).toBeUndefined();
});

test("settings are offered and never taken, and only those that differ", async () => {
  const file = fileOf({ settings: { name: "Ram", theme: "dark", sound: true } });
  expect((await tab.take(file)).offer).toEqual({ name: "Ram", theme: "dark" });
  expect(tab.settings).toMatchObject({ name: "", theme: "system" });
});

test("saved rule sets are added once, and copies that have parted are both kept", async () => {
  const theirs = JSON.parse(sample("settings-2.json"));
  const changed = structuredClone(theirs);
  changed.ruleSets[0].rules.values.target = 400;
  const added = [];
  for (const settings of [theirs, theirs, changed, changed])
    added.push((await tab.take(fileOf({ settings }))).ruleSets);
  expect(added).toEqual([1, 0, 1, 0]);
  expect(tab.settings.ruleSets).toMatchObject([
    { id: theirs.ruleSets[0].id, name: "Friday night", rules: { values: { target: 350 } } },
    { name: "Friday night (2)", rules: { values: { target: 400 } } },
  ]);
});

test("an export of format 1 offers its Call Bridge and its Partners switch", async () => {
  const { offer } = await tab.take(fileOf({ settings: JSON.parse(sample("settings-1.json")) }));
  expect(offer).toMatchObject({
    chosen: { callbreak: "call-bridge", spades: "spades-partners" },
    rules: { "call-bridge": { values: { deals: 4 } } },
  });
});

test("another device's try at a daily deal does not take the place of this one's", async () => {
  const { id } = tab.claimDaily("2027-01-01", "spades");
  await tab.store.write(id, changeTo(id, "a b"));
  const result = { own: { points: 50 }, expert: {}, grades: [] };
  const learning = { daily: { "2027-01-01 spades": { id, result } } };
  const file = fileOf({ records: [kept(id, "x y z")], learning });
  await tab.take(file);
  await tab.take(file);
  expect(Object.values(tab.progress.daily)).toEqual([{ id }, { id: expect.any(String), result }]);
});
