/** A score sheet as it is stored. docs/formats.md describes it. */
import { MAX_PLAYERS, MIN_PLAYERS, type Call, type SheetContents } from "../../generated/protocol";
import { isRecord, readRuleSet, ruleText, type RuleSet } from "../rules/rule-set";

/** What has been entered of the deal being played, and is not yet part of the sheet. */
export interface Draft {
  calls?: Call[];
  /** Null for a player whose tricks have not been set. */
  won?: (number | null)[];
  /** How many times the deal has been thrown in. */
  thrown?: number;
}

export interface ScoreSheet extends SheetContents {
  id: string;
  updated: number;
  rules: RuleSet;
  draft?: Draft;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isCall = (value: unknown) => value === "blind" || isCount(value);

/** One for each player, or for each side. */
const isRow = (row: unknown, test: (each: unknown) => boolean): row is unknown[] =>
  Array.isArray(row) && row.length >= MIN_PLAYERS && row.length <= MAX_PLAYERS && row.every(test);

const isDeal = (deal: unknown) =>
  isRecord(deal) &&
  ((isRow(deal.calls, isCall) && isRow(deal.won, isCount)) ||
    (isRow(deal.points, Number.isFinite) && isRow(deal.bags, isCount)));

const isDraft = (draft: unknown) =>
  isRecord(draft) &&
  (draft.calls === undefined || isRow(draft.calls, isCall)) &&
  (draft.won === undefined || isRow(draft.won, (each) => each === null || isCount(each))) &&
  isCount(draft.thrown ?? 0);

const isSheet = (sheet: unknown): sheet is ScoreSheet =>
  isRecord(sheet) &&
  typeof sheet.id === "string" &&
  typeof sheet.updated === "number" &&
  Math.abs(sheet.updated) < 8e15 &&
  isRow(sheet.players, (name) => typeof name === "string") &&
  isCount(sheet.dealer) &&
  sheet.dealer < sheet.players.length &&
  (sheet.calls === null || isRow(sheet.calls, isCall)) &&
  isDraft(sheet.draft ?? {}) &&
  Array.isArray(sheet.deals) &&
  sheet.deals.every(isDeal);

/** A sheet from a file, in today's shape, if it is sound. */
export function readScoreSheet(stored: unknown): ScoreSheet | undefined {
  if (!isSheet(stored)) return undefined;
  const rules = readRuleSet(stored.rules);
  return rules && { ...stored, rules };
}

/**
 * All that is written on a sheet, in the order of writing. Playing on must only add to the end of
 * it, for that is how an import tells a copy that is further on from one that has parted.
 */
export function courseOfSheet({ rules, players, dealer, deals, calls }: ScoreSheet): unknown[] {
  const written = deals.flatMap<unknown>((deal) =>
    "calls" in deal ? [deal.calls, deal.won] : [deal],
  );
  return [ruleText(rules), players, dealer, ...written, ...(calls ? [calls] : [])];
}
