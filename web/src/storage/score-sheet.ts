/** A score sheet as it is stored. docs/formats.md describes it. */
import type { SheetDeal } from "../../generated/protocol";
import { isRecord, readRuleSet, ruleText, type RuleSet } from "../rules/rule-set";

export interface ScoreSheet {
  id: string;
  updated: number;
  rules: RuleSet;
  players: string[];
  /** Of the first deal. */
  dealer: number;
  deals: SheetDeal[];
  /** The calls of the deal being played, once they are in. */
  calls: number[] | null;
}

const isFour = (value: unknown, kind: string) =>
  Array.isArray(value) && value.length === 4 && value.every((each) => typeof each === kind);

const isDeal = (deal: unknown): deal is SheetDeal =>
  isRecord(deal) && isFour(deal.calls, "number") && isFour(deal.won, "number");

const isSheet = (sheet: unknown): sheet is ScoreSheet =>
  isRecord(sheet) &&
  typeof sheet.id === "string" &&
  typeof sheet.updated === "number" &&
  Math.abs(sheet.updated) < 8e15 &&
  [0, 1, 2, 3].some((seat) => seat === sheet.dealer) &&
  isFour(sheet.players, "string") &&
  (sheet.calls === null || isFour(sheet.calls, "number")) &&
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
  const written = deals.flatMap(({ calls, ...outcome }) => [calls, outcome]);
  return [ruleText(rules), players, dealer, ...written, ...(calls ? [calls] : [])];
}
