/**
 * Has Python grade past deals, a search at a time. Only screens that wait for no move ask for it,
 * and each stops its work by a signal as it closes.
 */
import {
  RATED_DEALS,
  type DealGrade,
  type Game,
  type Rated,
  type Summary,
} from "../../../generated/protocol";
import { PRESETS, type PresetName } from "../../../generated/rules";
import { engine } from "../../hosts/device/engine.svelte";
import { get } from "../../storage/entries";
import { store } from "../../storage/matches";
import { gradesIn, keepGrades, keepLevel, latestRecords, type Grades } from "../../storage/skill";
import { isCurrent, keepSummary } from "../../hosts/device/summaries";

export const GAMES: Game[] = ["callbreak", "spades"];
export const MOST_MATCHES = 300;
const LOW_BATTERY = 0.2;
const PAUSE_MS = 2000;

class Grading {
  /** Empty until the stored grades have been added up. */
  rated = $state.raw<Partial<Record<Game, Rated>>>({});
  /** How many matches are still to be graded. */
  left = $state(0);
  isBatteryLow = $state(false);
}

export const grading = new Grading();

interface Subject {
  id: string;
  record: string;
  seat: number;
  /** How many of them are finished. */
  deals: number;
}

/** The grades of the last match asked about, which has no summary to keep them while it lasts. */
let latest = { key: "", grades: [] as Grades };

/** Undefined if it was stopped. What is done by then is not done again. */
export async function gradeMatch(match: Subject, signal: AbortSignal): Promise<Grades | undefined> {
  const key = `${match.id} ${match.seat}`;
  let grades = await keepGrades(match.id, latest.key === key ? latest.grades : []);
  while (grades.length < match.deals) {
    const grade = await gradeDeal(match, grades.length + 1, signal);
    if (grade === undefined) return undefined;
    grades = await keepGrades(match.id, [...grades, grade]);
    latest = { key, grades };
  }
  return grades;
}

async function gradeDeal({ record, seat }: Subject, deal: number, signal: AbortSignal) {
  while (await mayWork(signal)) {
    const reply = await engine.call({ op: "grade", record, seat, deal }, "archive");
    if (reply.type !== "grading") return null;
    if (reply.grade) return reply.grade;
  }
  return undefined;
}

/** Only Chromium tells of the battery. */
type Powered = { getBattery?: () => Promise<{ charging: boolean; level: number }> };

/** Waits while the page is hidden or the battery is low. False once the work has been stopped. */
async function mayWork(signal: AbortSignal): Promise<boolean> {
  const battery = await (navigator as Powered).getBattery?.().catch(() => undefined);
  while (!signal.aborted) {
    grading.isBatteryLow = !!battery && !battery.charging && battery.level <= LOW_BATTERY;
    if (!document.hidden && !grading.isBatteryLow) return true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return false;
}

/** The grades are of one game, from the oldest. */
export async function rate(grades: Grades): Promise<Rated | undefined> {
  const deals = grades.filter((grade): grade is DealGrade => grade !== null);
  const reply = await engine.call({ op: "rate", deals }, "archive");
  return reply.type === "rated" ? reply : undefined;
}

/** Grades each game's latest matches, newest first, back to so many deals, and rates the player. */
export async function gradeHistory(signal: AbortSignal, mostDeals = RATED_DEALS): Promise<void> {
  const matches = await latestMatches(mostDeals, signal);
  const update = async (game: Game) => {
    if (signal.aborted) return;
    const ofGame = matches.filter((match) => match.game === game).toReversed();
    const rated = await rate(ofGame.flatMap(({ grades }) => grades));
    grading.rated = { ...grading.rated, [game]: rated };
    keepLevel(game, rated?.rating?.level);
  };
  const waiting = matches.filter(({ grades, deals }) => grades.length < deals);
  if (signal.aborted) return;
  grading.left = waiting.length;
  for (const game of GAMES) await update(game);
  for (const match of waiting) {
    const kept = await store.record(match.id);
    const grades = kept && (await gradeMatch({ ...match, ...kept }, signal));
    if (signal.aborted) return;
    match.grades = grades ?? [];
    await update(match.game);
    grading.left -= 1;
  }
}

/** A retry is of cards that the player has seen, and the other two were played by a bot. */
const isGraded = ({ practice }: Summary) =>
  !["again", "watched", "stand-in"].includes(practice ?? "");

async function latestMatches(mostDeals: number, signal: AbortSignal) {
  const matches: { id: string; game: Game; deals: number; grades: Grades }[] = [];
  const found = { callbreak: 0, spades: 0 };
  for (const id of await latestRecords(MOST_MATCHES)) {
    if (signal.aborted) break;
    const stored = await get("summaries", id);
    const entry = stored && isCurrent(stored) ? stored : await keepSummary(id);
    if (!entry?.summary || !isGraded(entry.summary)) continue;
    const { preset, deals } = entry.summary;
    const { game } = PRESETS[preset as PresetName];
    if (found[game] < mostDeals) matches.push({ id, game, deals, grades: gradesIn(entry) });
    found[game] += deals;
  }
  return matches;
}
