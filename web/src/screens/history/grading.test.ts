import { beforeEach, expect, test, vi } from "vitest";

import {
  GRADING,
  type DealGrade,
  type GraderRequest,
  type Summary,
} from "../../../generated/protocol";
import { newBrowser, newTab, sample } from "../../storage/fake-browser";

/** In place of Python: each deal takes one step, and the level is the number of deals. */
const python = vi.hoisted(() => ({ graded: [] as string[], onstep: (): unknown => undefined }));
vi.mock("../../hosts/device/engine.svelte", () => ({
  engine: {
    async call(request: GraderRequest) {
      if (request.op === "rate") {
        const level = request.deals.length;
        return { type: "rated", rating: level ? { level } : null };
      }
      python.graded.push(`${request.record}${request.deal}`);
      await python.onstep();
      return { type: "grading", grade: { luck: request.deal } as DealGrade };
    },
  },
}));

const page = { hidden: false };
const battery = { charging: false, level: 1 };
const never = new AbortController().signal;

beforeEach(() => {
  newBrowser();
  Object.assign(python, { graded: [], onstep: () => undefined });
  vi.stubGlobal("document", Object.assign(page, { hidden: false }));
  Object.assign(navigator, { getBattery: async () => battery });
});

async function open() {
  const tab = await newTab();
  return {
    ...tab,
    ...(await import("../../storage/skill")),
    ...(await import("./grading.svelte")),
  };
}

/** Matches of two deals, each named by a letter, from the oldest. */
async function openWith(ids: string, changes: Record<string, Partial<Summary>> = {}) {
  const tab = await open();
  for (const [updated, id] of [...ids].entries()) {
    const summary = { preset: "callbreak", deals: 2, practice: null, ...changes[id] } as Summary;
    const records = { id, updated, over: true, record: id };
    await tab.save(id, { records, summaries: { id, updated, summary } });
  }
  return tab;
}

test("each game's latest deals are graded, newest first, and no retry", async () => {
  const tab = await openWith("sabcd", { s: { preset: "whiz" }, c: { practice: "again" } });
  expect(tab.skillLevel("callbreak")).toBeUndefined();
  await tab.gradeHistory(never, 4);
  expect(python.graded).toEqual(["d1", "d2", "b1", "b2", "s1", "s2"]);
  expect([tab.skillLevel("callbreak"), tab.skillLevel("spades")]).toEqual([4, 2]);
  expect(await tab.latestRecords(2)).toEqual(["d", "c"]);
});

test("work that was stopped goes on in another tab from the next deal", async () => {
  const [tab, stop] = [await openWith("ab"), new AbortController()];
  python.onstep = () => stop.abort();
  await tab.gradeHistory(stop.signal);
  expect(python.graded).toEqual(["b1"]);
  await (await open()).gradeHistory(never);
  expect(python.graded).toEqual(["b1", "b2", "a1", "a2"]);
});

test("deals graded while the match lasted are stored once it has a summary", async () => {
  const tab = await open();
  await tab.gradeMatch({ id: "a", record: "a", seat: 0, deals: 1 }, never);
  expect((await tab.getAll("summaries")).all).toEqual([]);
  await openWith("a");
  await tab.gradeMatch({ id: "a", record: "a", seat: 0, deals: 2 }, never);
  expect(python.graded).toEqual(["a1", "a2"]);
  expect(tab.gradesIn(await tab.get("summaries", "a"))).toEqual([{ luck: 1 }, { luck: 2 }]);
});

test("a match deleted while it is graded stays deleted", async () => {
  const tab = await openWith("a");
  python.onstep = () => tab.store.forget("a");
  await tab.gradeHistory(never);
  expect((await tab.getAll("summaries")).all).toEqual([]);
});

test.each([1, 2, 3])(
  "grades of version %i are used as they are, or else made again",
  async (version) => {
    const [tab, stored] = [await openWith("a"), JSON.parse(sample(`grades-${version}.json`))];
    await tab.save("a", { summaries: stored });
    await tab.gradeHistory(never);
    const isCurrent = version === GRADING;
    expect(python.graded).toEqual(isCurrent ? [] : ["a1", "a2"]);
    const grades = isCurrent
      ? stored.grades
      : { version: GRADING, deals: [{ luck: 1 }, { luck: 2 }] };
    expect(await tab.get("summaries", "a")).toEqual({ ...stored, grades });
  },
);

test("nothing is graded on a low battery, or in a hidden page", async () => {
  const tab = await openWith("a");
  const pauses = [
    () => Object.assign(battery, { charging: true }) && (page.hidden = true),
    () => (page.hidden = false),
  ];
  battery.level = 0.1;
  vi.spyOn(globalThis, "setTimeout").mockImplementation(((resume: () => void) => {
    expect([python.graded, tab.grading.isBatteryLow]).toEqual([[], !battery.charging]);
    pauses.shift()?.();
    resume();
  }) as typeof setTimeout);
  await tab.gradeHistory(never);
  expect([pauses, python.graded]).toEqual([[], ["a1", "a2"]]);
});
