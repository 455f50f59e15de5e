import { expect, test } from "vitest";

import type { Game, LineKind, TableView } from "../../generated/protocol";
import { sumLines } from "./sum";

type Line = [kind: LineKind, points: number, tricks: number, seat?: number];

function written(game: Game, seats: number[], bids: number[], won: number[], lines: Line[]) {
  const view = {
    rules: { game, values: { failed_nil: "bags" } },
    seat: 0,
    seats: [{}, {}, { name: "Hatti" }, {}],
  } as unknown as TableView;
  const side = {
    seats,
    lines: lines.map(([kind, points, tricks, seat = null]) => ({ kind, points, tricks, seat })),
    points: 0,
    total: 0,
    bags: 0,
  };
  return sumLines(view, { bids, won, blind: [], sides: [side] }, side);
}

test("a call shows its sum", () => {
  const lines: Line[] = [
    ["made", 4, 4],
    ["overtricks", 0.2, 2],
  ];
  expect(written("callbreak", [0], [4], [6], lines)).toEqual(["called 4, won 6: 4 + 0.2"]);
});

test("a call lost by too many tricks says so", () => {
  const lines: Line[] = [["too-many", -4, 4]];
  expect(written("callbreak", [0], [4], [6], lines)).toEqual(["called 4, won 6, too many: −4"]);
});

test("the bag penalty has its own line", () => {
  const lines: Line[] = [
    ["nil-failed", -50, 2, 0],
    ["overtricks", 2, 2],
    ["bag-penalty", -50, 5],
  ];
  expect(written("spades", [0], [0], [2], lines)).toEqual([
    "bid nil, won 2: −50 + 2",
    "penalty for 5 bags: −50",
  ]);
});

test("a partner's nil and its tricks stand apart from the contract", () => {
  const lines: Line[] = [
    ["missed", -40, 4],
    ["nil-failed", -100, 2, 2],
    ["overtricks", 2, 2],
  ];
  expect(written("spades", [0, 2], [4, 3, 0, 3], [3, 4, 2, 4], lines)).toEqual([
    "bid 4, won 3: −40",
    "Hatti’s nil failed, won 2: −100",
    "2 overtricks, 2 by the nil: +2",
  ]);
});
