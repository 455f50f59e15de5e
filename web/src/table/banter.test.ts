import { expect, test } from "vitest";

import type { Highlight } from "../../generated/protocol";
import { BOT_NAMES } from "../../generated/rules";
import { remarkOn, type Remark } from "./banter";

const scene = (tricks: number, partners = false) => ({
  id: "table",
  deal: 1 + Math.floor(tricks / 13),
  seats: BOT_NAMES.map((name, seat) => ({
    name,
    bot: seat ? "strong" : null,
    partner: partners ? (seat + 2) % 4 : null,
    won: seat ? 0 : tricks % 13,
  })),
});

const TRICKS = Array.from({ length: 130 }, (_, trick) => trick);

test.each<[Highlight, boolean, string[]]>([
  [{ kind: "cut", seats: [1], beaten: 2 }, false, ["Bagh cut", "Hatti beaten"]],
  [{ kind: "overcut", seats: [0], beaten: 3 }, false, ["Habre beaten"]],
  [{ kind: "cut", seats: [0], beaten: 2 }, true, []],
  [{ kind: "made", seats: [0] }, false, ["Bagh praise", "Habre praise", "Hatti praise"]],
  [{ kind: "made", seats: [0, 2] }, true, ["Hatti made"]],
  [{ kind: "nil-broken", seats: [3] }, false, ["Habre set"]],
  [{ kind: "set", seats: [0] }, false, []],
])("on %j, with partners %s, only these may speak: %j", (highlight, partners, expected) => {
  const remarks = TRICKS.flatMap((trick) => remarkOn(scene(trick, partners), highlight) ?? []);
  const said = new Set(remarks.map(({ name, occasion }) => `${name} ${occasion}`));
  expect([...said].sort()).toEqual(expected);
});

test("with something to remark on in every trick, the bots speak about twice a deal", () => {
  const remarks: Remark[] = [];
  for (const trick of TRICKS) {
    const remark = remarkOn(scene(trick), { kind: "cut", seats: [1], beaten: 2 }, remarks.at(-1));
    if (remark) remarks.push(remark);
  }
  expect(remarks.length / 10).toBeGreaterThan(1);
  expect(remarks.length / 10).toBeLessThan(2.7);
});
