/** The arithmetic of entering a deal. Its figures are by seat, or for partners by side. */
import type { Call, SheetContents, Tallied } from "../../../generated/protocol";

export type Limits = Pick<Tallied, "calls" | "side_calls" | "tricks">;

export const bidOf = (call: Call) => (call === "blind" ? 0 : call);

export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

export const upTo = (last: number) => Array.from({ length: last + 1 }, (_, each) => each);

/** The places of so many figures, from that of whoever calls first. */
export const callingOrder = (count: number, dealer: number) =>
  upTo(count - 1).map((step) => (dealer + 1 + step) % count);

/** What each of so many figures may be. */
export const choicesFor = (count: number, { calls, side_calls }: Limits) =>
  count < calls.length ? upTo(count - 1).map(() => side_calls) : calls;

/** A little under an even share of the tricks, as most calls are. */
export function usualCalls(count: number, limits: Limits): Call[] {
  const usual = Math.floor((limits.tricks - 2) / count);
  return choicesFor(count, limits).map(
    (choices) => choices.find((call) => call !== "blind" && call >= usual) ?? choices.at(-1) ?? 0,
  );
}

/** Partners go on as they began: with one bid a side, unless their last deal had one each. */
export function figureCount({ deals }: Pick<SheetContents, "deals">, limits: Limits): number {
  const last = deals.findLast((deal) => "calls" in deal);
  const isBySide = limits.side_calls.length > 0 && (last?.calls.length ?? 2) === 2;
  return isBySide ? 2 : limits.calls.length;
}

/**
 * Most players win what they called, so that is where each starts. The last one whose tricks have
 * not been set is `offered` those that are left.
 */
export function tricksSoFar(calls: Call[], set: (number | null)[], order: number[], all: number) {
  const offered = order.findLast((at) => (set[at] ?? null) === null);
  const given = calls.map((call, at) => set[at] ?? (at === offered ? 0 : bidOf(call)));
  const rest = Math.max(all - sum(given), 0);
  return { offered, won: given.map((tricks, at) => (at === offered ? rest : tricks)) };
}
