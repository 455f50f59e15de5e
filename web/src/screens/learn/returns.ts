/** When a mistake of the player's own comes back. */
import type { Mistake } from "../../storage/progress";
import { dayOf } from "../../text/days";

/** In days, after each try that needed help. The last goes on for ever. */
const GAPS = [1, 3, 7, 14, 30];

export const isDue = ({ due = "" }: Mistake, now: Date) => due <= dayOf(now);

export function daysUntil({ due }: Mistake, now: Date): number {
  return due ? (Date.parse(due) - Date.parse(dayOf(now))) / (24 * 60 * 60 * 1000) : 0;
}

/** Further misses on the same day, in any tab, count as one. */
export function putOff(mistake: Mistake, now: Date): void {
  if (!isDue(mistake, now)) return;
  mistake.tries = (mistake.tries ?? 0) + 1;
  mistake.due = dayOf(now, -(GAPS[Math.min(mistake.tries, GAPS.length) - 1] ?? 1));
}
