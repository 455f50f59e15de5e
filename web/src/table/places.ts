/** Where each seat is drawn, and what its player is called. */
import type { TableView } from "../../generated/protocol";
import { list, t } from "../text";

export type Place = "bottom" | "right" | "top" | "left";

const ANTICLOCKWISE: Place[] = ["bottom", "right", "top", "left"];

export function placeOf(view: TableView, seat: number): Place {
  const after = (seat - (view.seat ?? 0) + 4) % 4;
  const steps = view.rules.values.direction === "clockwise" ? (4 - after) % 4 : after;
  return ANTICLOCKWISE[steps] ?? "bottom";
}

export function nameOf(view: TableView, seat: number): string {
  return view.seats[seat]?.name || t(seat === view.seat ? "you" : "guest");
}

export const sideName = (view: TableView, seats: number[]) =>
  list(seats.map((seat) => nameOf(view, seat)));

/** The parameters of a sentence about a player, which may be the reader. */
export function about(view: TableView, seat: number) {
  return { name: nameOf(view, seat), you: Number(seat === view.seat), game: view.rules.game };
}
