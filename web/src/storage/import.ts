/** Adding a file's matches, sheets and learning to this device's, by the rule in merge.ts. */
import type { Summary } from "../../generated/protocol";
import { addRuleSet, type SavedRuleSet } from "../rules/games";
import { ruleText } from "../rules/rule-set";
import { transact, type Transaction } from "./database";
import { getAll, put, saveAgain, type Entries } from "./entries";
import {
  damaged,
  readFile,
  Refusal,
  type Contents,
  type FileRecord,
  type FileTable,
  type Person,
} from "./file";
import { change } from "./learning.svelte";
import { byOrigin, isNews, merge, originOf, type Outcome, type Placed } from "./merge";
import { mergeProgress, type Progress } from "./progress";
import { courseOfSheet, readScoreSheet, type ScoreSheet } from "./score-sheet";
import { offeredSettings, type Offer } from "./offered-settings";
import { readGames } from "./settings-games";
import { settings } from "./settings.svelte";

/** What an import must ask of Python and of the player. Null means that a record is damaged. */
export interface Questions {
  summarise(record: string, seat: number): Promise<Summary | null>;
  course(record: string): Promise<string[] | null>;
  addsUp(sheet: ScoreSheet): Promise<boolean>;
  /** May throw, to call the import off. */
  whoseSeat(people: Person[]): Promise<number>;
  progress(share: number): void;
}

/** The counts are of matches and sheets. */
export interface Report extends Record<Outcome, number> {
  /** Whether there was anything new among the lessons, puzzles and daily deals. */
  learning: boolean;
  /** How many saved rule sets were new. */
  ruleSets: number;
  /** The file's settings that differ from this device's. They are taken only if the player says. */
  offer: Offer;
}

type Match = FileRecord | FileTable;

const textOf = (match: Match) => ("save" in match ? match.save : match.record);
const seatOf = (match: Match) => ("save" in match ? 0 : (match.seat ?? 0));

/** Checks the whole file, and only then stores what is new in it. Throws a `Refusal`. */
export async function importAll(file: Blob, ask: Questions): Promise<Report> {
  const contents = await readFile(file);
  await saveAgain();
  const [records, tables] = [await getAll("records"), await getAll("tables")];
  const ours = [...records.all, ...tables.all.filter(({ over }) => !over)];
  await fillSeats(contents.records, records.all, ask);
  const courseOf = await findCourses([...ours, ...contents.records, ...contents.tables], ask);
  const summaries = await check(contents, ours, ask);

  const placed = await transact(async (tx) => ({
    matches: await addMatches(tx, contents, courseOf, summaries),
    sheets: await addSheets(tx, contents.sheets),
  }));
  if (!placed) throw new Refusal("storage");
  const theirs = following(contents.learning, placed.matches);
  const learning = change((progress) => mergeProgress(progress, theirs));

  const counts = { added: 0, updated: 0, parted: 0, known: 0 };
  for (const { outcome } of [...placed.matches, ...placed.sheets]) counts[outcome]++;
  const ruleSets = addRuleSets(readGames(contents.settings).ruleSets);
  return { ...counts, learning, ruleSets, offer: offeredSettings(contents.settings) };
}

function addRuleSets(theirs: SavedRuleSet[]): number {
  const before = settings.ruleSets.length;
  const placed = merge(settings.ruleSets, theirs, ({ rules }) => [ruleText(rules)]);
  for (const { entry, id } of placed.filter(isNews))
    addRuleSet(settings, entry.name, entry.rules, id);
  return settings.ruleSets.length - before;
}

/** A match that is here already is from the same seat. Otherwise, one question to each company. */
async function fillSeats(records: FileRecord[], ours: FileRecord[], ask: Questions): Promise<void> {
  const known = new Map(ours.map(({ id, seat }) => [id, seat ?? 0]));
  const answers = new Map<string, number>();
  for (const entry of records) {
    if (!entry.people) continue;
    const company = JSON.stringify(entry.people);
    if (!known.has(entry.id) && !answers.has(company))
      answers.set(company, await ask.whoseSeat(entry.people));
    entry.seat = known.get(entry.id) ?? answers.get(company);
  }
}

/**
 * Python is asked only about copies that differ. Any other text stands for itself, so one that is
 * damaged, or that another tab changes meanwhile, counts as parted and is never overwritten.
 */
async function findCourses(matches: Match[], ask: Questions): Promise<(match: Match) => unknown[]> {
  const courses = new Map<string, string[] | null>();
  for (const copies of byOrigin(matches).values()) {
    const texts = new Set(copies.map(textOf));
    if (texts.size > 1) for (const text of texts) courses.set(text, await ask.course(text));
  }
  return (match) => [seatOf(match), ...(courses.get(textOf(match)) ?? [textOf(match)])];
}

/** Refuses a file with anything damaged in it. Gives the summaries of the records not yet here. */
async function check(contents: Contents, ours: Match[], ask: Questions) {
  const here = byOrigin(ours);
  const summaries = new Map<Match, Summary>();
  for (const [at, entry] of contents.records.entries()) {
    const isSame = (other: Match) =>
      textOf(other) === entry.record && seatOf(other) === seatOf(entry);
    if (here.get(originOf(entry.id))?.some(isSame)) continue;
    const summary = await ask.summarise(entry.record, seatOf(entry));
    summaries.set(entry, summary ?? damaged("records", at));
    ask.progress(at / contents.records.length);
  }
  for (const [at, { save }] of contents.tables.entries())
    if (!(await ask.summarise(save, 0))) damaged("tables", at);
  for (const [at, sheet] of contents.sheets.entries())
    if (!(await ask.addsUp(sheet))) damaged("sheets", at);
  return summaries;
}

async function addMatches(
  tx: Transaction,
  { records, tables }: Contents,
  courseOf: (match: Match) => unknown[],
  summaries: Map<Match, Summary>,
): Promise<Placed<Match>[]> {
  const open = (await tx.objectStore("tables").getAll()).filter(({ over }) => !over);
  const ours = [...(await tx.objectStore("records").getAll()), ...open];
  const placed = merge<Match>(ours, [...records, ...tables], courseOf);
  for (const { id, entry } of placed.filter(isNews))
    await put(tx, id, entriesFor(entry, summaries.get(entry)));
  return placed;
}

function entriesFor(match: Match, summary: Summary | undefined): Entries {
  if ("save" in match) {
    const tables = { ...match, over: false, update: "", protocol: 0 };
    return { tables, records: null, summaries: null };
  }
  const { id, updated, record, seat } = match;
  return {
    tables: null,
    records: { id, updated, over: summary?.over ?? false, record, seat },
    summaries: summary ? { id, updated, summary } : null,
  };
}

async function addSheets(tx: Transaction, sheets: ScoreSheet[]): Promise<Placed<ScoreSheet>[]> {
  const stored = await tx.objectStore("sheets").getAll();
  const ours = stored.map((sheet) => readScoreSheet(sheet) ?? sheet);
  const times = new Map(ours.map(({ id, updated }) => [id, updated]));
  const placed = merge(ours, sheets, courseOfSheet);
  for (const { id, entry } of placed.filter(isNews)) {
    // A tab that has the sheet open goes by its time, and the other device's clock may be behind.
    const updated = Math.max(entry.updated, (times.get(id) ?? -Infinity) + 1);
    await put(tx, id, { sheets: { ...entry, updated } });
  }
  return placed;
}

/** The file's learning, with each match under the id that it has here. */
function following(learning: Progress, matches: Placed<Match>[]): Progress {
  const ids = new Map(matches.map(({ entry, id }) => [entry.id, id]));
  for (const mistake of learning.mistakes) mistake.match = ids.get(mistake.match) ?? mistake.match;
  for (const entry of Object.values(learning.daily))
    if (entry) entry.id = ids.get(entry.id) ?? entry.id;
  return learning;
}
