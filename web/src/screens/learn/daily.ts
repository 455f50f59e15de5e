/** The one try at a daily deal: beginning it, how far it has got, and scoring it. */
import type { Game } from "../../../generated/protocol";
import { rivalry, study } from "../../table/coach/study";
import { startDaily } from "../../hosts/device/start";
import { router } from "../../ui/router.svelte";
import { change, claimDaily, progress } from "../../storage/learning.svelte";
import { store } from "../../storage/matches";
import type { DailyEntry } from "../../storage/progress";
import { today } from "../../text/days";

export type Try =
  | { stage: "new" | "open" | "given-up" }
  | { stage: "finished"; record: string | undefined; isStored: boolean };

export async function tryOf(entry: DailyEntry | undefined): Promise<Try> {
  if (!entry) return { stage: "new" };
  const found = await store.record(entry.id);
  const record = found?.over ? found.record : entry.record;
  if (record || entry.result) return { stage: "finished", record, isStored: !!found };
  if (await store.read(entry.id)) return { stage: "open" };
  // The page may have been closed before Python had dealt.
  return { stage: found || entry.deleted ? "given-up" : "new" };
}

/** The date in the key of a day's entry. */
export const dateOf = (key: string) => key.slice(0, 10);

/** The dates whose deal has been finished, whether or not it has been scored. */
export async function daysPlayed(): Promise<string[]> {
  const days = Object.entries(progress.daily).map(async ([key, entry]) =>
    entry?.result || (await tryOf(entry)).stage === "finished" ? [dateOf(key)] : [],
  );
  return (await Promise.all(days)).flat();
}

/** Goes to today's table. False if the try turns out to have been used, as in another tab. */
export async function playToday(game: Game): Promise<boolean> {
  const date = today();
  const entry = claimDaily(date, game);
  const { stage } = await tryOf(entry);
  if (stage === "new") startDaily(entry.id, game, date);
  if (stage === "open") router.go(`play/${entry.id}`);
  return stage === "new" || stage === "open";
}

/** Python keeps only a few studies at once, and many days may be waiting. */
let queue = Promise.resolve();

/** Stores the result under its own day, and shows it as it comes. */
export function score(
  key: string,
  record: string,
  show: (result: DailyEntry["result"]) => void,
  signal: AbortSignal,
): void {
  const work = async () => {
    const found = await rivalry(record, 0, 1, signal);
    if (!found) return;
    const [{ own, expert }, grades] = [found, [] as string[]];
    show({ own, expert, grades: [] });
    for await (const finding of study({ op: "review", record, seat: 0, deal: 1 }, signal)) {
      if (finding.type !== "graded" || finding.grade === "forced") continue;
      grades.push(finding.grade);
      show({ own, expert, grades: [...grades] });
    }
    if (signal.aborted) return;
    change(({ daily }) => {
      const entry = daily[key];
      if (entry) daily[key] = { result: { own, expert, grades }, ...entry, record: undefined };
    });
  };
  queue = queue.then(work).catch(reportError);
}
