/** Where each seat is drawn, and what its player is called. */
import type { Card, RulesView, Seated, Text } from "../../generated/protocol";
import { BOT_NAMES } from "../../generated/rules";
import { cardLabel, list, say, t } from "../text";

/** Who is at a table, in play or in a review. */
export interface Company {
  rules: RulesView;
  seat: number | null;
  seats: Seated[];
  /** The reader looks on from that seat, but somebody else sits in it. */
  onlooker?: boolean;
}

export const isReader = (view: Company, seat: number) => seat === view.seat && !view.onlooker;

export type Place = "bottom" | "right" | "top" | "left";

const ANTICLOCKWISE: Place[] = ["bottom", "right", "top", "left"];

export function placeOf(view: Company, seat: number): Place {
  const after = (seat - (view.seat ?? 0) + 4) % 4;
  const steps = view.rules.values.direction === "clockwise" ? (4 - after) % 4 : after;
  return ANTICLOCKWISE[steps] ?? "bottom";
}

export const botName = (name: string) => (BOT_NAMES.includes(name) ? t(`bot-name.${name}`) : name);

/** Those who have given no name are told apart by their seats. */
export const personName = (name: string | undefined, seat: number) =>
  name || t("guest.seated", { number: seat + 1 });

export function nameOf(view: Company, seat: number): string {
  const { name = "", bot } = view.seats[seat] ?? {};
  if (bot) return botName(name);
  return isReader(view, seat) ? name || t("you") : personName(name, seat);
}

export const sideName = (view: Company, seats: number[]) =>
  list(seats.map((seat) => nameOf(view, seat)));

/** The parameters of a sentence about a player, which may be the reader. */
export function about(view: Company, seat: number) {
  return { name: nameOf(view, seat), you: Number(isReader(view, seat)), game: view.rules.game };
}

export function words(view: Company, text: Text): string {
  const { name } = text.params;
  return say(text, (seat) => nameOf(view, seat), {
    game: view.rules.game,
    teams: view.rules.values.teams ?? "solo",
    you: Number(typeof name === "object" && "seat" in name && isReader(view, name.seat)),
  });
}

/** The cards that a host's text speaks of. Its wording may leave out some that it is given. */
export function cardsIn(view: Company, text: Text): Card[] {
  const said = words(view, text);
  const given = ({ params }: Text): Card[] =>
    Object.values(params).flatMap((value) => {
      if (typeof value !== "object") return [];
      return "text" in value ? given(value.text) : "cards" in value ? value.cards : [];
    });
  return given(text).filter((card) => said.includes(cardLabel(card)));
}
