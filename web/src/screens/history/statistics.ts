/** Sums over past matches. */
import type { Summary } from "../../../generated/protocol";
import { LEVELS, type PresetName } from "../../../generated/rules";
import USUAL from "./usual.json";

type Count = { [K in keyof Summary]: Summary[K] extends number ? K : never }[keyof Summary];

export const total = (matches: Summary[], count: Count) =>
  matches.reduce((sum, match) => sum + match[count], 0);

export const wins = (matches: Summary[]) => matches.filter(({ place }) => place === 1).length;

export const wasHelped = ({ hints, undos }: Summary) => hints + undos > 0;

export type Counts = (typeof USUAL)["callbreak"];

export const countsOf = (matches: Summary[]): Counts => ({
  matches: matches.length,
  wins: wins(matches),
  total: total(matches, "total"),
  deals: total(matches, "deals"),
  made: total(matches, "made"),
  missed: total(matches, "missed"),
  under: total(matches, "under"),
  nils: total(matches, "nils"),
  nils_made: total(matches, "nils_made"),
  bags: total(matches, "bags"),
  penalties: total(matches, "penalties"),
});

/** The same counts for `strong` bots, from benchmarks/usual_statistics.py. */
export const usualAt = (preset: PresetName): Counts => USUAL[preset];

/** A figure over a moving window, oldest first, thinned to what a chart can show. */
export function trend(latestFirst: Summary[], figure: (some: Summary[]) => number) {
  const matches = latestFirst.toReversed();
  const window = Math.max(
    1,
    Math.min(Math.floor(matches.length / 4), 20),
    Math.floor(matches.length / 50),
  );
  const step = Math.ceil(matches.length / 100);
  const ends = [...matches.keys()].filter(
    (at) => at >= window - 1 && (matches.length - 1 - at) % step === 0,
  );
  return { window, values: ends.map((end) => figure(matches.slice(end + 1 - window, end + 1))) };
}

const RECENT = 10;

/** The next level up, if the player's recent unaided wins are far above their share. */
export function harderLevel(latestFirst: Summary[], level: string) {
  const recent = latestFirst
    .filter((match) => match.opponents === level && !wasHelped(match))
    .slice(0, RECENT);
  const next = LEVELS[LEVELS.findIndex((each) => each === level) + 1];
  // An equal player wins so many, alone or with a partner, less than one time in ten.
  const enough = recent[0]?.sides === 2 ? 8 : 5;
  return next && wins(recent) >= enough
    ? { next, wins: wins(recent), matches: recent.length }
    : undefined;
}

const choose = (n: number, k: number): number =>
  k < 0 || k > n ? 0 : k ? (choose(n - 1, k - 1) * n) / k : 1;

/** Hands against chance, by how many they held of `kind` particular cards. */
export function luck(held: number[], kind: number) {
  const chances = Array.from(
    { length: 14 },
    (_, k) => (choose(kind, k) * choose(52 - kind, 13 - k)) / choose(52, 13),
  );
  const expected = kind / 4;
  const variance = chances.reduce((sum, chance, k) => sum + chance * (k - expected) ** 2, 0);
  const margin = 1.96 * Math.sqrt(variance / held.length);
  const mean = held.reduce((sum, count) => sum + count, 0) / held.length;
  return {
    chances,
    shares: chances.map((_, k) => held.filter((count) => count === k).length / held.length),
    mean,
    low: Math.max(expected - margin, 0),
    high: expected + margin,
    side: Math.abs(mean - expected) > margin ? Math.sign(mean - expected) : 0,
  };
}
