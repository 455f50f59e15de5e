/** What a browser has seen of a match, and whether the server's proof agrees with it. */
import { MOST_THROWN } from "../../../generated/decks";
import type {
  AttemptProof,
  Card,
  DealProof,
  Proof,
  RoomView,
  RulesView,
  Update,
} from "../../../generated/protocol";
import { newSeed } from "../../storage/ids";
import type { Fault, Seen, Terms, Testimony } from "../../storage/testimony";
import { attempts, dealSecret, firstDealer, hashOf } from "../../rules/dealing";

export type { Testimony };

/** `before` is the view that came last on this page, if any has. */
export function witnessRoom(known: Testimony | undefined, room: RoomView, before?: RoomView) {
  const { match, commitment, randomness, seat } = room;
  const terms = termsOf(room.rules);
  const testimony: Testimony =
    known?.match === match
      ? { ...known }
      : { match, commitment, ...terms, mine: newSeed(), accepted: false, seen: {}, checked: 0 };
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

function termsOf({ values }: RulesView): Terms {
  return {
    redealsWeak: values.redeal === "weak",
    trumps: String(values.trumps ?? "spades"),
    leastTotal: Number(values.min_total ?? 0),
    exchanged: values.teams === "partners" ? Number(values.blind_pass) : 0,
  };
}

const keyOf = (deal: number, thrown: number) => (thrown ? `${deal}/${thrown}` : `${deal}`);
const joined = (earlier: Card[] = [], more: Card[]) => [...new Set([...earlier, ...more])];

export function witnessUpdate(testimony: Testimony, { view, events }: Update): Testimony {
  if (view.id !== testimony.match || view.deal <= testimony.checked) return testimony;
  const [seen, key] = [{ ...testimony.seen }, keyOf(view.deal, view.thrown)];
  const earlier = seen[key];
  const plays = [...view.trick.plays, ...(view.last_trick?.plays ?? [])];
  const dealt = events.find((event) => event.type === "dealt");
  seen[key] = {
    dealer: earlier?.dealer ?? view.dealer,
    redeals: earlier?.redeals ?? dealt?.redeals,
    cards: view.seats.map((_, seat) => {
      const played = plays.filter((play) => play.seat === seat).map((play) => play.card);
      return joined(earlier?.cards[seat], played);
    }),
    held: view.seats.map((_, seat) =>
      joined(earlier?.held?.[seat], seat === view.seat ? view.hand : []),
    ),
    bids: view.seats.map(
      ({ bid, blind }, seat) => earlier?.bids?.[seat] ?? (blind ? "blind" : bid),
    ),
    passes: view.passes.length > (earlier?.passes?.length ?? 0) ? view.passes : earlier?.passes,
  };
  if (!dealt || !view.thrown) return { ...testimony, seen };

  // The last call of a deal that is thrown in is never in a view.
  const thrown = events.find((event) => event.type === "thrown-in");
  if (!thrown) return { ...testimony, seen, fault: testimony.fault ?? "redeals" };
  const before = keyOf(view.deal, view.thrown - 1);
  const bids = thrown.bids.map((bid, seat) => seen[before]?.bids?.[seat] ?? bid);
  seen[before] = { dealer: view.dealer, cards: [], ...seen[before], bids };
  return { ...testimony, seen };
}

export function witnessProof(testimony: Testimony, proof: Proof): Testimony {
  if (proof.match !== testimony.match) return testimony;
  const checked = Math.max(testimony.checked, proof.deals.length);
  const left = Object.entries(testimony.seen).filter(([key]) => parseInt(key) > checked);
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
    if (!before && firstDealer(secret) !== proof.dealer) return "dealer";
    const fault = findFaultInDeal(
      testimony,
      before + 1,
      (proof.dealer + before) % 4,
      secret,
      claimed,
    );
    if (fault) return fault;
  }
  return undefined;
}

function findFaultInDeal(
  testimony: Testimony,
  number: number,
  dealer: number,
  secret: Uint8Array,
  deal: DealProof,
): Fault | undefined {
  const [claims, shuffles] = [[...deal.thrown, deal], attempts(secret, testimony)];
  const isSeen = (key: string) => parseInt(key) === number;
  const keys = claims.map((_, thrown) => keyOf(number, thrown));
  if (Object.keys(testimony.seen).some((key) => isSeen(key) && !keys.includes(key)))
    return "redeals";
  for (const [thrown, claimed] of claims.entries()) {
    const [hands, redeals] = shuffles.next().value;
    const seen = testimony.seen[keyOf(number, thrown)];
    if (seen && seen.dealer !== dealer) return "dealer";
    if (claimed.redeals !== redeals || (seen?.redeals ?? redeals) !== redeals) return "redeals";
    const total = claimed.bids.reduce((sum: number, bid) => sum + (Number(bid) || 0), 0);
    const isTooLow = thrown < MOST_THROWN && total < (testimony.leastTotal ?? 0);
    if (isTooLow === (claimed === deal)) return "redeals";
    if (seen?.bids?.some((bid, seat) => bid !== null && bid !== claimed.bids[seat])) return "bids";
    if (String(claimed.hands) !== String(hands)) return "cards";
    const passes = claimed === deal ? deal.passes : [];
    const givers = passes.map(({ seat }) => seat);
    if (String(givers) !== String(giversAfter(claimed, dealer, testimony))) return "cards";
    if (!fitsHands(hands, passes, seen)) return "cards";
  }
  return undefined;
}

const partnerOf = (seat: number) => (seat + 2) % 4;

/** The seat that gives each card of the exchanges that these bids call for. */
function giversAfter({ bids }: AttemptProof, dealer: number, { exchanged = 0 }: Terms): number[] {
  return [1, 2, 3, 4]
    .map((step) => (dealer + step) % 4)
    .filter((seat) => bids[seat] === "blind")
    .flatMap((seat) => [seat, partnerOf(seat)])
    .flatMap((giver) => Array<number>(exchanged).fill(giver));
}

/** Whether each card passed was its giver's, and each card seen was where the passes left it. */
function fitsHands(dealt: Card[][], passes: DealProof["passes"], seen: Seen | undefined): boolean {
  const [kept, ever] = [dealt.map((hand) => new Set(hand)), dealt.map((hand) => new Set(hand))];
  for (const { seat, card } of passes) {
    if (!kept[seat]?.delete(card)) return false;
    for (const hands of [kept, ever]) hands[partnerOf(seat)]?.add(card);
  }
  const areIn = (hands: Set<Card>[], bySeat: Card[][] = []) =>
    bySeat.every((cards, seat) => cards.every((card) => hands[seat]?.has(card)));
  const ours = passes.filter(({ seat }) => seat % 2 === (seen?.passes?.[0]?.seat ?? 0) % 2);
  const passedAsSeen = (seen?.passes ?? []).every(({ card }, at) => ours[at]?.card === card);
  return passedAsSeen && areIn(kept, seen?.cards) && areIn(ever, seen?.held);
}

const isHash = (text: string) => /^[0-9a-f]{64}$/.test(text);
