/** The matches dealt in advance, which nobody has seen. They are no part of an export. */
import type { Save } from "../../generated/openings";
import type { Update } from "../../generated/protocol";
import { version } from "../../generated/python/about.json";
import { readLocal, writeLocal } from "./local";

/** A match up to the player's first move, and the updates that show it. */
export interface Opening {
  save: Save;
  updates: Update[];
}

interface Dealt extends Opening {
  rules: string;
  level: string;
  /** That of the Python which dealt it. Another's views may not suit this page. */
  version: string;
}

/** One for each game that Home offers. */
const PLACES = ["callbreak", "spades", "partners"] as const;
export type Place = (typeof PLACES)[number];

const key = (place: Place) => `hukum.next.${place}`;

function read(place: Place, rules: string, level: string): Opening | undefined {
  const dealt = readLocal(key(place)) as Dealt | null | undefined;
  const suits = dealt?.version === version && dealt.rules === rules && dealt.level === level;
  return suits && dealt.save?.id && dealt.updates?.length ? dealt : undefined;
}

export const hasNext = (place: Place, rules: string, level: string) => !!read(place, rules, level);

export const keepNext = (place: Place, rules: string, level: string, opening: Opening) =>
  writeLocal(key(place), { rules, level, version, ...opening } satisfies Dealt);

/** It is given out once. Two tabs that take it in the same instant share its id, and so its table. */
export function takeNext(rules: string, level: string): Opening | undefined {
  for (const place of PLACES) {
    const opening = read(place, rules, level);
    if (opening && writeLocal(key(place), undefined)) return opening;
  }
  return undefined;
}
