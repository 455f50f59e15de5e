/** What a browser has seen of a match, and whether the server's proof agrees with it. */
import type { Proof, RoomView, Update } from "../../generated/protocol";
import { newSeed } from "../ids";
import type { Fault, Testimony } from "../storage/testimony";
import { deal, dealSecret, firstDealer, hashOf } from "./dealing";

export type { Testimony };

/** `before` is the view that came last on this page, if any has. */
export function witnessRoom(known: Testimony | undefined, room: RoomView, before?: RoomView) {
  const { match, commitment, randomness, seat } = room;
  const redealsWeak = room.rules.values.redeal === "weak";
  const testimony: Testimony =
    known?.match === match
      ? { ...known }
      : { match, commitment, redealsWeak, mine: newSeed(), accepted: false, seen: {}, checked: 0 };
  const hasMine = seat !== null && randomness[seat] === testimony.mine;
  if (commitment !== testimony.commitment) testimony.fault ??= "chain";
  if (!room.started) {
    testimony.accepted = hasMine;
  } else if (!testimony.randomness) {
    testimony.randomness = randomness;
    const sawStart = before?.started === false && before.version === room.version - 1;
    const fromNobody = sawStart && randomness.some((each, at) => each && !room.people[at]);
    const dropped = testimony.accepted && seat !== null && !hasMine;
    if (fromNobody || dropped) testimony.fault ??= "randomness";
  }
  return testimony;
}

export function witnessUpdate(testimony: Testimony, { view, events }: Update): Testimony {
  if (view.id !== testimony.match || view.deal <= testimony.checked) return testimony;
  const earlier = testimony.seen[view.deal];
  const plays = [...view.trick.plays, ...(view.last_trick?.plays ?? [])];
  const cards = view.seats.map((_, seat) => {
    const played = plays.filter((play) => play.seat === seat).map((play) => play.card);
    const held = seat === view.seat ? view.hand : [];
    return [...new Set([...(earlier?.cards[seat] ?? []), ...played, ...held])];
  });
  const redeals = earlier?.redeals ?? events.find((event) => event.type === "dealt")?.redeals;
  const seen = { dealer: earlier?.dealer ?? view.dealer, redeals, cards };
  return { ...testimony, seen: { ...testimony.seen, [view.deal]: seen } };
}

export function witnessProof(testimony: Testimony, proof: Proof): Testimony {
  if (proof.match !== testimony.match) return testimony;
  const checked = Math.max(testimony.checked, proof.deals.length);
  const left = Object.entries(testimony.seen).filter(([number]) => Number(number) > checked);
  const fault = testimony.fault ?? findFault(testimony, proof);
  return { ...testimony, checked, seen: Object.fromEntries(left), fault };
}

/** Whether this browser's own randomness went into the match's deals. */
export const tookPart = ({ randomness, mine }: Testimony) => randomness?.includes(mine) ?? false;

function findFault(testimony: Testimony, proof: Proof): Fault | undefined {
  const { randomness } = proof;
  const isSound = randomness.length === 4 && randomness.every((each) => !each || isHash(each));
  if (!isSound || String(randomness) !== String(testimony.randomness)) return "randomness";
  let promised = testimony.commitment;
  for (const [before, claimed] of proof.deals.entries()) {
    if (!isHash(claimed.link) || hashOf(claimed.link) !== promised) return "chain";
    promised = claimed.link;
    const secret = dealSecret(claimed.link, randomness);
    const [hands, redeals] = deal(secret, testimony.redealsWeak);
    const seen = testimony.seen[before + 1];
    if (!before && firstDealer(secret) !== proof.dealer) return "dealer";
    if (seen && seen.dealer !== (proof.dealer + before) % 4) return "dealer";
    if (claimed.redeals !== redeals || (seen?.redeals ?? redeals) !== redeals) return "redeals";
    if (String(claimed.hands) !== String(hands)) return "cards";
    if (seen?.cards.some((cards, seat) => cards.some((card) => !hands[seat]?.includes(card)))) {
      return "cards";
    }
  }
  return undefined;
}

const isHash = (text: string) => /^[0-9a-f]{64}$/.test(text);
