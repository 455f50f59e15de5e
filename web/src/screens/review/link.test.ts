import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

import { pack, unpack } from "./link";

const deal = (moves: string) => ({ hands: ["AS"], moves, thrown: [{ moves: "1 1 1 1" }] });
const record = JSON.stringify({
  id: "private",
  rules: "spades",
  dealer: 1,
  players: [{ name: "सीता" }],
  deals: [deal("1 2"), deal("secret")],
});
const subject = { id: "private", record, seat: 2, deal: 1 };

test("a link holds the finished deals alone, and survives a full stop after it", async () => {
  const found = await unpack(`${await pack(subject, 1)}.`);
  expect(found).toMatchObject({ id: "", seat: 2, deal: 1 });
  expect(JSON.parse(found.record)).toMatchObject({
    players: [{ name: "सीता" }],
    deals: [deal("1 2")],
  });
  expect(found.record).not.toMatch(/secret|private/);
});

test("a link that is cut short, or unpacks to too much, is refused", async () => {
  await expect(unpack((await pack(subject, 1)).slice(0, -8))).rejects.toThrow();
  const huge = JSON.stringify({ deals: [deal(" ".repeat(1e6))] });
  await expect(unpack(await pack({ ...subject, record: huge }, 1))).rejects.toThrow();
});

test("a link of version 1 opens whole", async () => {
  const link = readFileSync(
    new URL("../../../../tests/stored/link-1.txt", import.meta.url),
    "utf8",
  );
  const { record, seat, deal } = await unpack(link.trim().replace("#/shared/", ""));
  const { rules, players, deals } = JSON.parse(record);
  expect([seat, deal, rules, players.length]).toEqual([0, null, "spades", 4]);
  expect(deals[0].moves.split(" ")).toHaveLength(56);
});
