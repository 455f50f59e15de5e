/** Dates of daily deals, as 2027-01-31, by the player's own clock. */
export function dayOf(time: Date, daysBack = 0): string {
  const day = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate() - daysBack);
  return new Date(day).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

/** How many days in a row have been played, up to today or yesterday. */
export function streak(played: string[], now: Date): number {
  const start = played.includes(dayOf(now)) ? 0 : 1;
  let back = start;
  while (played.includes(dayOf(now, back))) back++;
  return back - start;
}
