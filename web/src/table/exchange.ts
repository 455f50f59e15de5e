/** What a seat is told of the cards that it has given its partner, or been given. */
import type { Card, TableView } from "../../generated/protocol";
import { cardLabel, list, t } from "../text";
import { nameOf } from "./places";

export function partnerName(view: TableView, seat: number | null): string {
  const partner = view.seats[seat ?? -1]?.partner ?? null;
  return partner === null ? "" : nameOf(view, partner);
}

export function exchanged(view: TableView, way: "given" | "received"): Card[] {
  const passes = view.passes.filter(({ seat }) => (seat === view.seat) === (way === "given"));
  return passes.map(({ card }) => card);
}

/** As in "Hatti gave you 2♣ and 3♦." Empty if there were none. */
export function exchangeWords(view: TableView, way: "given" | "received"): string {
  const cards = list(exchanged(view, way).map(cardLabel));
  return cards && t(`passed-cards.${way}`, { name: partnerName(view, view.seat), cards });
}
