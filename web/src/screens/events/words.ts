/** An event in words. */
import type { EventSummary, EventView, StandingView } from "../../../generated/protocol";
import { ruleSetName } from "../../storage/game-names";
import { list, t } from "../../text";

export const eventTitle = ({ title, rules }: Pick<EventSummary, "title" | "rules">) =>
  title || t("event-untitled", { game: ruleSetName(rules) });

export const titleOf = ({ plan, rules }: EventView) => eventTitle({ title: plan.title, rules });

export const entrantName = (line: StandingView | undefined) => line?.name || t("event-nameless");

export const lineOf = (event: EventView, entrant: number | null | undefined) =>
  event.standings.find((line) => line.entrant === entrant);

/** The game and its length. */
export function outline({ plan, rules }: EventView): string {
  const parts = [ruleSetName(rules), t("event-length", { rounds: plan.rounds, deals: plan.deals })];
  return [...parts, ...(plan.final ? [t("event-length.final")] : [])].join(" · ");
}

export const hasResults = (event: EventView) =>
  event.standings.some((line) => line.rounds.some((points) => points !== null));

/** How far the event has come. */
export function stage(event: EventView): string {
  const { phase, round, plan } = event;
  if (phase === "entering") return t("event-stage.entering", { count: event.standings.length });
  if (phase === "over") {
    const winners = event.standings.filter((line) => line.rank === 1).map(entrantName);
    if (!hasResults(event) || !winners.length) return t("event-stage.over");
    return t("event-stage.won", { names: list(winners), count: winners.length });
  }
  if (event.is_final) return t("event-stage.final");
  return t(`event-stage.${phase}`, { round, rounds: plan.rounds });
}

export function tablesLeft({ tables }: EventView): string {
  const done = tables.filter((table) => table.is_over).length;
  return t("event-tables.done", { done, count: tables.length });
}
