/** The first moments of a new match, made ready without waiting for Python. */
import { OPENINGS } from "../../../generated/openings";
import type { Card, NewRequest, Suit } from "../../../generated/protocol";
import { attempts, seededDealer, seededSecret } from "../../rules/dealing";
import type { Opening } from "../../storage/next-match";

/**
 * Deals into Python's blank opening of a preset, from the first of these seeds with which the
 * player bids first. The match is the one that Python would begin with that seed.
 */
export function dealInPage(
  { id, rules, level }: NewRequest,
  seeds: string[],
): (Opening & { seed: string }) | undefined {
  const blank = structuredClone(OPENINGS[rules]);
  const seed = seeds.find((each) => seededDealer(each) === blank?.update.view.dealer);
  if (!blank || !seed) return undefined;
  const { save, update, suits } = blank;
  const { trumps = "spades", redeal } = update.view.rules.values;
  const terms = { redealsWeak: redeal === "weak", trumps: String(trumps) };
  const [hands] = attempts(seededSecret(seed, 1), terms).next().value;
  const hand = hands[0] ?? [];
  const suitOf = (card: Card) => suits[card] ?? (card.charAt(1) as Suit);

  save.id = id;
  for (const deal of save.deals) deal.hands = hands.map((each) => each.join(" "));
  update.view = { ...update.view, id, hand, held: hand, suits: [...new Set(hand.map(suitOf))] };
  for (const player of [...save.players, ...update.view.seats]) player.bot &&= level;
  return { save, updates: [update], seed };
}

/** The opening as it stands when this player sits down to it. `now` is in milliseconds. */
export function seated(opening: Opening, name: string, now: number): Opening {
  const { save, updates } = structuredClone(opening);
  save.started = new Date(now).toISOString();
  save.table.since = now / 1000;
  for (const [player] of [save.players, ...updates.map(({ view }) => view.seats)])
    if (player) player.name = name;
  return { save, updates };
}
