/** The kinds of move, and how one looks before the host has answered it. */
import type {
  BlindChoice,
  Card,
  Highlight,
  Move,
  TableEvent,
  TableView,
} from "../../generated/protocol";

export const isBlindChoice = (move: Move | undefined): move is BlindChoice =>
  move === "blind" || move === "look";

export const isCard = (move: Move | undefined): move is Card =>
  typeof move === "string" && !isBlindChoice(move);

export const isCut = ({ kind }: Highlight) => kind === "cut" || kind === "overcut";

export type MoveEvent = Extract<TableEvent, { type: "looked" | "bid" | "passed" | "played" }>;

export const isMoveEvent = (event: TableEvent): event is MoveEvent =>
  ["looked", "bid", "passed", "played"].includes(event.type);

/** The view with nobody to move. */
export function waiting(view: TableView): TableView {
  return { ...view, to_move: null, legal: [], barred: {}, claim: null };
}

/** The event that the host will send for this move, and the view until it does. */
export function foresee(view: TableView, seat: number, move: Move): [MoveEvent, TableView] {
  const after = waiting(view);
  if (move === "look") return [{ type: "looked", seat }, after];
  if (move === "blind" || typeof move === "number") {
    const made = { bid: move === "blind" ? 0 : move, blind: move === "blind" };
    const seats = view.seats.map((each, at) => (at === seat ? { ...each, ...made } : each));
    return [
      { type: "bid", seat, bid: made.bid },
      { ...after, seats },
    ];
  }
  const [play, hand] = [{ seat, card: move }, view.hand.filter((card) => card !== move)];
  if (view.phase === "passing") {
    return [
      { type: "passed", seat },
      { ...after, hand, passes: [...view.passes, play] },
    ];
  }
  const trick = { ...view.trick, plays: [...view.trick.plays, play] };
  return [
    { type: "played", ...play },
    { ...after, hand, trick },
  ];
}
