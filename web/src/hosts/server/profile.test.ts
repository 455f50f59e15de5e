import { beforeEach, expect, test, vi } from "vitest";

import { newBrowser, newTab, recordOf, sample } from "../../storage/fake-browser";

vi.mock("../../ui/addresses", () => ({ fromHome: (path: string) => path }));

type Asked = { secret: string; name?: string | null; match?: string };

/** In place of the server, which gives two matches at a time. */
const server = { names: new Map<string, string>(), matches: [] as string[], isUp: true };
const idOf = (secret: string) => secret.slice(0, 16);
const matchId = (number: number) => String(number).padStart(32, "0");

function answer(path: string, { secret, name, match }: Asked): object {
  if (path === "api/profiles" && !server.names.has(secret)) server.names.set(secret, "");
  if (!server.names.has(secret)) return { reason: { code: "refused-no-profile" } };
  if (path === "api/profile/delete") return { deleted: server.names.delete(secret) };
  if (path === "api/profile/matches") {
    const left = server.matches.slice(server.matches.indexOf(match ?? "") + 1);
    const matches = left.map((id) => ({ match: id, seat: 1, ended: 5, record: recordOf(id, "a") }));
    return { matches: matches.slice(0, 2), more: left.length > 2 };
  }
  if (name != null) server.names.set(secret, name);
  return { id: idOf(secret), name: server.names.get(secret), face: "", blocked: [] };
}

let browser: ReturnType<typeof newBrowser>;

beforeEach(() => {
  browser = newBrowser();
  Object.assign(server, { names: new Map(), matches: [], isUp: true });
  vi.stubGlobal("fetch", async (path: string, { body }: { body: string }) => {
    const reply = answer(path, JSON.parse(body));
    if (!server.isUp) throw new TypeError("the answer was lost");
    return Response.json(reply);
  });
});

async function open() {
  const tab = await newTab();
  return {
    ...tab,
    ...(await import("../../storage/profile")),
    ...(await import("./matches")),
    ...(await import("./profile")),
  };
}

test("two tabs at once, and a second try after a lost answer, make one profile", async () => {
  const tabs = [await open(), await open()];
  const ensure = () => Promise.all(tabs.map((tab) => tab.ensureProfile()));
  server.isUp = false;
  expect(await ensure()).toEqual([undefined, undefined]);
  server.isUp = true;
  const [one, other] = await ensure();
  expect([...server.names.keys(), other?.secret]).toEqual([one?.secret, one?.secret]);
  expect(JSON.stringify(await tabs[0]?.exported())).not.toContain(one?.secret);
});

test("looking makes no profile, and without storage one lasts for the visit", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = await open();
  expect([await tab.refreshProfile(), await tab.fetchMatches()]).toEqual([undefined, 0]);
  expect(server.names.size).toBe(0);
  expect(await tab.ensureProfile()).toEqual(await tab.refreshProfile());
  expect(server.names.size).toBe(1);
});

test("a name goes to the server when it is changed here, and comes back otherwise", async () => {
  const tab = await open();
  const { secret = "" } = (await tab.ensureProfile()) ?? {};
  tab.settings.name = "Here";
  await tab.ensureProfile();
  expect(server.names.get(secret)).toBe("Here");
  server.names.set(secret, "Elsewhere");
  await tab.refreshProfile();
  expect(tab.settings.name).toBe("Elsewhere");
});

test("a profile that the server has forgotten is set aside, and a new one is made", async () => {
  const first = await (await open()).ensureProfile();
  server.names.clear();
  const tab = await open();
  const second = await tab.ensureProfile();
  expect([...server.names.keys()]).toEqual([second?.secret]);
  expect((await tab.heldProfiles()).others).toMatchObject([
    { secret: first?.secret, isLost: true },
  ]);
});

test("taking up another profile renames neither, and loses neither", async () => {
  const [tab, theirs] = [await open(), "1234".repeat(8)];
  server.names.set(theirs, "Theirs");
  tab.settings.name = "Ours";
  const { secret = "" } = (await tab.ensureProfile()) ?? {};
  for (const code of [`https://cards.example/#/profile/${theirs}`, " १२३४-".repeat(8)])
    expect(tab.readSecret(code)).toBe(theirs);

  await tab.switchTo(await tab.lookUp(theirs));
  expect(await tab.refreshProfile()).toMatchObject({ secret: theirs, name: "Theirs" });
  await tab.deleteProfile(theirs);
  expect(await tab.heldProfiles()).toMatchObject({ current: undefined, others: [{ secret }] });
  await tab.switchTo(await tab.lookUp(secret));
  expect([tab.settings.name, ...server.names.values()]).toEqual(["Ours", "Ours"]);
});

test("each match is fetched once, and not again after it was deleted", async () => {
  const tab = await open();
  await tab.ensureProfile();
  server.matches = [1, 2, 3, 4, 5].map(matchId);
  // The fifth came over its table's socket, which offers it again at each visit.
  const offer = () => tab.store.keepRecord(matchId(5), recordOf(matchId(5), "a"), 1);
  await offer();
  await tab.store.forget(matchId(5));
  expect([await offer(), await tab.fetchMatches(), await tab.fetchMatches()]).toEqual([
    false,
    4,
    0,
  ]);

  await tab.store.forget(matchId(2));
  server.matches = [1, 2, 3, 6].map(matchId); // as restored from a backup, and played on
  expect(await tab.fetchMatches()).toBe(1);
  const { all } = await tab.getAll("records");
  expect(all.map(({ id, updated }) => [Number(id), updated])).toEqual(
    [1, 3, 4, 6].map((number) => [number, 5000]),
  );
});

test("a match that could not be stored is fetched again by the next visit", async () => {
  const tab = await open();
  await tab.ensureProfile();
  [server.matches, browser.isFull] = [[matchId(1)], true];
  await tab.fetchMatches();
  browser.isFull = false;
  expect(await (await open()).fetchMatches()).toBe(1);
});

test("the profiles of format 1 open whole", async () => {
  const stored = JSON.parse(sample("profiles-1.json"));
  await (await open()).heldProfiles((profiles) => Object.assign(profiles, stored));
  server.names.set(stored.current.secret, stored.current.name);
  server.matches = [matchId(1), stored.current.fetched, matchId(2)];
  const tab = await open();
  expect(await tab.fetchMatches()).toBe(1);
  expect((await tab.heldProfiles()).others).toEqual(stored.others);
});
