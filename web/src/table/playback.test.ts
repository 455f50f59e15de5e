import { afterEach, beforeEach, expect, test, vi } from "vitest";

import type { HostMessage, TableEvent, TableView } from "../../generated/protocol";
import { Playback } from "./playback.svelte";

vi.mock("./sounds", () => ({ playSound: () => undefined }));
vi.setConfig({ testTimeout: 60_000 });
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A playback whose host sends what it is told to, with only the parts of a view that set the pace. */
function watched() {
  let receive: (message: HostMessage) => void = () => undefined;
  const ignore = () => undefined;
  const playback = new Playback({ open: (to) => (receive = to), send: ignore, close: ignore });

  /** Sends an update, and waits until it has been drawn. */
  async function show(events: TableEvent[], changes: Partial<TableView> = {}) {
    const empty = { seats: [], hand: [], legal: [], standings: [], trick: { plays: [] } };
    const view = { ...empty, seat: 0, to_move: 1, ...changes } as TableView;
    receive({ type: "update", version: 0, events, view });
    while (playback.view !== view || playback.moment?.kind === "dealing")
      await vi.advanceTimersByTimeAsync(10);
  }
  return { playback, show, receive };
}

test("with a new player's settings, a deal takes under 40 s of the table's own time", async () => {
  const { show } = watched();
  const start = performance.now();
  // The player's own moves are paced as a bot's, so this is more than any real deal takes.
  await show([{ type: "dealt", redeals: 0 }]);
  for (const seat of [0, 1, 2, 3]) await show([{ type: "bid", seat, bid: 3 }]);
  for (let card = 1; card <= 52; card++) {
    const events: TableEvent[] = [{ type: "played", seat: card % 4, card: "AS" }];
    const highlights = [{ kind: "made" as const, seats: [0] }];
    if (card % 4 === 0) events.push({ type: "trick-won", seat: 1, highlights });
    if (card === 52) events.push({ type: "scored" });
    await show(events);
  }
  expect(performance.now() - start).toBeGreaterThan(25_000);
  expect(performance.now() - start).toBeLessThan(40_000);
});

test("the last card plays itself, but not once it is taken back or refused", async () => {
  const { playback, show, receive } = watched();
  await show([], { hand: ["AS", "2H"], legal: ["AS"] });
  expect(playback.isLastCard).toBe(false);
  const last = { hand: ["AS"], legal: ["AS"] };
  await show([], last);
  expect(playback.isLastCard).toBe(true);
  await show([{ type: "undone", seat: 0 }], last);
  expect(playback.isLastCard).toBe(false);
  await show([{ type: "played", seat: 3, card: "KS" }], last);
  expect(playback.isLastCard).toBe(true);
  receive({ type: "refusal", id: null, reason: { code: "refused-illegal", params: {} } });
  expect(playback.isLastCard).toBe(false);
});

test("a highlight passes by itself, and at once with an undo", async () => {
  const { playback, show } = watched();
  const highlights = [{ kind: "cut" as const, seats: [1], beaten: 0 }];
  const cut = () => show([{ type: "played", seat: 1, card: "2S", highlights }]);
  await cut();
  expect(playback.highlights).toEqual(highlights);
  await vi.runAllTimersAsync();
  expect(playback.highlights).toEqual([]);
  await cut();
  await show([{ type: "undone", seat: 0 }]);
  expect(playback.highlights).toEqual([]);
});
