/**
 * The one rule for two copies of anything. A copy's course is all that has happened to it, in order.
 * A copy whose course carries on from another's takes its place. Copies that have parted both stay.
 */
import { newId } from "./ids";

export type Outcome = "added" | "updated" | "parted" | "known";

export interface Placed<T> {
  entry: T;
  outcome: Outcome;
  /** The id under which this device has it. */
  id: string;
}

/** The id that a thing had before its copies parted. */
export const originOf = (id: string) => id.replace(/~\w+$/, "");

export const idForCopy = (id: string) => `${originOf(id)}~${newId(4)}`;

export function byOrigin<T extends { id: string }>(entries: T[]): Map<string, T[]> {
  const found = new Map<string, T[]>();
  for (const entry of entries) {
    const copies = found.get(originOf(entry.id)) ?? [];
    copies.push(entry);
    found.set(originOf(entry.id), copies);
  }
  return found;
}

/** Where each of `theirs` belongs among `ours`. It changes neither. */
export function merge<T extends { id: string }>(
  ours: T[],
  theirs: T[],
  courseOf: (entry: T) => unknown[],
): Placed<T>[] {
  const kept = byOrigin(ours.map((entry) => ({ id: entry.id, entry })));
  const holds = (longer: T, shorter: T) => beginsWith(courseOf(longer), courseOf(shorter));

  return theirs.map((entry) => {
    const copies = kept.get(originOf(entry.id)) ?? [];
    const namesake = copies.find(({ id }) => id === entry.id);
    const candidates = namesake ? [namesake, ...copies] : copies;

    const same = candidates.find((copy) => holds(copy.entry, entry));
    if (same) return { entry, outcome: "known", id: same.id };
    const earlier = candidates.find((copy) => holds(entry, copy.entry));
    if (earlier) {
      earlier.entry = entry;
      return { entry, outcome: "updated", id: earlier.id };
    }
    const id = namesake ? idForCopy(entry.id) : entry.id;
    kept.set(originOf(id), [...copies, { id, entry }]);
    return { entry, outcome: copies.length ? "parted" : "added", id };
  });
}

export const isNews = ({ outcome }: Placed<unknown>) => outcome !== "known";

const beginsWith = (course: unknown[], start: unknown[]) =>
  JSON.stringify(course.slice(0, start.length)) === JSON.stringify(start);
