import { expect, test } from "vitest";

import type {
  DealProof,
  Proof,
  RoomView,
  ServerMessage,
  Update,
} from "../../../generated/protocol";
import { MATCHES } from "../../../generated/witnessed";
import { attempts, dealSecret } from "../../rules/dealing";
import { tookPart, witnessProof, witnessRoom, witnessUpdate, type Testimony } from "./witness";

// From a match that the server dealt under `redeal=weak`. Its third deal needed a redeal.
const COMMITMENT = "c9dd7e5a73553d8d7b75ff60e0d96f24a4ff45a1ad1b7f783aada3ac2479ee18";
const RANDOMNESS = [
  "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb",
  "3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d",
  "aaa9402664f1a41f40ebbc52c9993eb66aeb366602958fdfaa283b71e64db123",
  null,
];
const LINKS = [
  "6f8a26631f428cc0c51bdf1526716bf7b1a37f38f8cf920a9305dea5cd2d96ad",
  "3688e428ebc9e33cd3e749a063594aeeda9dfa9dea728703f608e2a22c22cccb",
  "f9031825bb2df26744206a9cd76f9d48489dbc39419392f1ed2f34fc9d8d9b10",
];
const THIRD_DEAL = [
  "AS KS JS 4S QH 6H 4H 2H KD JD TD 7D 5D",
  "TS 7S KH JH TH 9H 5H AC TC AD 9D 4D 3D",
  "QS 5S 2S 8H 3H QC 9C 7C 6C 5C 4C 3C 6D",
  "9S 8S 6S 3S AH 7H KC JC 8C 2C QD 8D 2D",
].map((hand) => hand.split(" "));
const OTHER = "11".repeat(32);

function honestProof(randomness = RANDOMNESS): Proof {
  const deals = LINKS.map((link) => {
    const [hands, redeals] = attempts(dealSecret(link, randomness), { redealsWeak: true }).next()
      .value;
    return { link, hands, redeals, bids: [3, 3, 3, 3], passes: [], thrown: [] };
  });
  return { type: "proof", match: "m", commitment: COMMITMENT, randomness, dealer: 0, deals };
}

function room(more: object): RoomView {
  const people = [{}, {}, {}, null];
  const rules = { values: { redeal: "weak" } };
  const usual = { match: "m", commitment: COMMITMENT, seat: 1, version: 9, started: true };
  return { ...usual, people, rules, randomness: RANDOMNESS, ...more } as unknown as RoomView;
}

const LOBBY = room({ started: false, version: 8, randomness: [null, RANDOMNESS[1], null, null] });

/** Seat 1, which added its randomness in the lobby and then saw the match start. */
function started(start = room({})): Testimony {
  const fresh = { ...witnessRoom(undefined, LOBBY), mine: RANDOMNESS[1] ?? "" };
  return witnessRoom(witnessRoom(fresh, LOBBY), start, LOBBY);
}

/** What seat 1 saw of the third deal: its hand, and a card from seat 3. */
function sawThirdDeal({
  hand = THIRD_DEAL[1],
  card = THIRD_DEAL[3]?.[0],
  redeals = 1,
  dealer = 2,
}) {
  const trick = { plays: [{ seat: 3, card }] };
  const view = {
    id: "m",
    deal: 3,
    seat: 1,
    seats: Array(4).fill({ bid: 3 }),
    dealer,
    hand,
    trick,
    passes: [],
  };
  return witnessUpdate(started(), {
    view,
    events: [{ type: "dealt", redeals }],
  } as unknown as Update);
}

test("the browser deals the same cards as the server, redeal included", () => {
  expect(honestProof().deals[2]).toMatchObject({ hands: THIRD_DEAL, redeals: 1 });
});

test("an honest match passes, with this browser's part in it", () => {
  const testimony = witnessProof(sawThirdDeal({}), honestProof());
  expect([testimony.checked, testimony.fault, tookPart(testimony)]).toEqual([3, undefined, true]);
});

test("a watcher can check the deals, and claims no part in them", () => {
  const testimony = witnessProof(witnessRoom(undefined, room({ seat: null })), honestProof());
  expect([testimony.checked, testimony.fault, tookPart(testimony)]).toEqual([3, undefined, false]);
});

test.each([
  ["cards", { hand: THIRD_DEAL[0] }],
  ["cards", { card: THIRD_DEAL[2]?.[0] }],
  ["redeals", { redeals: 2 }],
  ["dealer", { dealer: 3 }],
])("a true proof does not excuse other %s at the table", (fault, seen) => {
  expect(witnessProof(sawThirdDeal(seen), honestProof()).fault).toBe(fault);
});

test.each([
  ["chain", { link: OTHER }],
  ["chain", { link: "not hex" }],
  ["redeals", { redeals: 1 }],
  ["cards", { hands: THIRD_DEAL }],
])("a proof with the wrong %s fails, and a later one does not clear it", (fault, change) => {
  const proof = honestProof();
  Object.assign(proof.deals[1] ?? {}, change);
  expect(witnessProof(witnessProof(started(), proof), honestProof()).fault).toBe(fault);
});

test("a first dealer who was not the one drawn is caught", () => {
  expect(witnessProof(started(), { ...honestProof(), dealer: 1 }).fault).toBe("dealer");
});

test("randomness that is dropped, invented for a bot or changed later is caught", () => {
  const changed = (seat: number) => RANDOMNESS.map((each, at) => (at === seat ? OTHER : each));
  expect(started(room({ randomness: changed(1) })).fault).toBe("randomness");
  expect(started(room({ randomness: changed(3) })).fault).toBe("randomness");
  expect(witnessProof(started(), honestProof(changed(0))).fault).toBe("randomness");
});

test("a commitment that changes is caught", () => {
  expect(started(room({ commitment: OTHER })).fault).toBe("chain");
});

/** Seat 0's verdict on a match that Python played, after any change to what it was sent. */
function verdict(name: keyof typeof MATCHES, change?: (sent: Sent) => unknown) {
  const messages: ServerMessage[] = structuredClone(MATCHES[name]);
  const updates = messages.filter((message) => message.type === "update");
  const [deal] = messages.find((message) => message.type === "proof")?.deals ?? [];
  if (deal) change?.({ updates, deal });
  let testimony: Testimony | undefined;
  for (const message of messages) {
    if (message.type === "room") testimony = witnessRoom(testimony, message);
    if (message.type === "update") testimony &&= witnessUpdate(testimony, message);
    if (message.type === "proof") testimony &&= witnessProof(testimony, message);
  }
  return testimony?.fault ?? testimony?.checked;
}

interface Sent {
  updates: Update[];
  deal: DealProof;
}

test.each(Object.keys(MATCHES) as (keyof typeof MATCHES)[])("Python's %s deal passes", (name) => {
  expect(verdict(name)).toBe(1);
});

test("a browser that saw none of a deal's attempts or passes still checks them", () => {
  const away = ({ updates }: Sent) => updates.forEach(({ view }) => (view.id = "other"));
  expect([verdict("thrown", away), verdict("blind", away)]).toEqual([1, 1]);
  const unseen = (change: (deal: DealProof) => unknown) => (sent: Sent) => {
    away(sent);
    change(sent.deal);
  };
  expect(
    verdict(
      "thrown",
      unseen((deal) => deal.thrown[0]?.bids.fill(3)),
    ),
  ).toBe("redeals");
  expect(
    verdict(
      "thrown",
      unseen((deal) => deal.thrown.pop()),
    ),
  ).toBe("redeals");
  expect(
    verdict(
      "thrown",
      unseen((deal) => deal.thrown.push({ ...deal })),
    ),
  ).toBe("redeals");
  expect(
    verdict(
      "blind",
      unseen((deal) => deal.bids.fill(0)),
    ),
  ).toBe("cards");
  const notTheirs = (deal: DealProof) => {
    const [first] = deal.passes;
    if (first) first.card = deal.hands[(first.seat + 1) % 4]?.[0] ?? "";
  };
  expect(verdict("blind", unseen(notTheirs))).toBe("cards");
});

test("a deal thrown in over other calls or cards than were seen, or over none, is caught", () => {
  expect(verdict("thrown", ({ deal }) => deal.thrown[1]?.bids.fill(2))).toBe("bids");
  const swapped = ({ updates: [first], deal }: Sent) =>
    first?.view.hand.push(...(deal.hands[0] ?? []));
  expect(verdict("thrown", swapped)).toBe("cards");
  const silent = ({ updates }: Sent) =>
    updates.forEach(
      (each) => (each.events = each.events.filter(({ type }) => type !== "thrown-in")),
    );
  expect(verdict("thrown", silent)).toBe("redeals");
});

test("a passed card that is not the one seen, or that its giver then plays, is caught", () => {
  const other = ({ updates }: Sent) =>
    updates.forEach(({ view }) => view.passes.forEach((each) => (each.card = "3H")));
  expect(verdict("blind", other)).toBe("cards");
  const fromOpponents = ({ updates, deal }: Sent) =>
    updates.at(-1)?.view.trick.plays.push({ seat: 0, card: deal.hands[1]?.[0] ?? "" });
  expect(verdict("blind", fromOpponents)).toBe("cards");
  const keptBack = ({ updates, deal }: Sent) =>
    updates
      .at(-1)
      ?.view.trick.plays.push(
        ...deal.passes.slice(0, 1).map((each) => ({ ...each, seat: (each.seat + 2) % 4 })),
        ...deal.passes.slice(0, 1),
      );
  expect(verdict("blind", keptBack)).toBe("cards");
});
