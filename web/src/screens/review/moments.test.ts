import { expect, test } from "vitest";

import type { Phase } from "../../../generated/protocol";
import { rowsOf } from "./moments";

const round = (phase: Phase, seats: number[], trick_number = 0) =>
  seats.map((seat) => ({ seat, phase, trick_number }));

test("a row of the move list holds one round, and never two moves of one seat", () => {
  const moves = [
    ...[0, 1].flatMap((seat) => [...round("blind", [seat]), ...round("bidding", [seat])]),
    ...round("passing", [0, 0, 2, 2]),
    ...round("playing", [0, 1, 2, 3], 1),
    ...round("playing", [3, 0], 2),
  ];
  expect(rowsOf(moves)).toEqual([0, 1, 0, 1, 2, 3, 2, 3, 4, 4, 4, 4, 5, 5]);
});
