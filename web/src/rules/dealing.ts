/**
 * Python's dealing, done again. It is written twice on purpose: a check that ran the server's own
 * code would prove less, and a first hand would have to wait for Python.
 * docs/formats.md and docs/friends.md give the method.
 */
// crypto.subtle is missing on plain HTTP, as on a hotspot.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

import { DECKS } from "../../generated/decks";
import type { Card } from "../../generated/protocol";

/** The rules that bear on the shuffle. */
interface Terms {
  redealsWeak: boolean;
  trumps?: string;
}

export const hashOf = (link: string) => bytesToHex(sha256(hexToBytes(link)));

export function dealSecret(link: string, randomness: (string | null)[]): Uint8Array {
  const added = randomness.map((each) => each ?? "00".repeat(32));
  return sha256(hexToBytes(link + added.join("")));
}

export const firstDealer = (firstSecret: Uint8Array) => (sha256(firstSecret)[0] ?? 0) % 4;

/** The secret of a deal, counted from 1, of a match that has a seed. */
export const seededSecret = (seed: string, deal: number) =>
  sha256(concatBytes(utf8ToBytes(seed), bigEndian(deal)));

export const seededDealer = (seed: string) => (seededSecret(seed, 0)[0] ?? 0) % 4;

/** Each shuffle that the rules accept, in turn, with the number of weak ones just before it. */
export function* attempts(secret: Uint8Array, terms: Terms): Generator<[Card[][], number], never> {
  let first = 0;
  for (let number = 0; ; number++) {
    const hands = shuffle(concatBytes(secret, bigEndian(number)), terms.trumps);
    if (terms.redealsWeak && hands.some(isWeak)) continue;
    yield [hands, number - first];
    first = number + 1;
  }
}

function isWeak(hand: Card[]): boolean {
  return !hand.some((card) => card.endsWith("S")) || !hand.some((card) => /[JQKA]/.test(card));
}

function shuffle(key: Uint8Array, trumps = "spades"): Card[][] {
  const { pack = [], sorted = [] } = DECKS[trumps] ?? {};
  const [cards, stream] = [[...pack], words(key)];
  for (let size = cards.length; size > 1; size--) {
    let word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % size)) word = stream.next().value;
    [cards[size - 1], cards[word % size]] = [cards[word % size] ?? "", cards[size - 1] ?? ""];
  }
  return [0, 13, 26, 39].map((from) =>
    sorted.filter((c) => cards.slice(from, from + 13).includes(c)),
  );
}

function* words(key: Uint8Array): Generator<number, never> {
  for (let counter = 0; ; counter++) {
    const block = new DataView(sha256(concatBytes(key, bigEndian(counter))).buffer);
    for (let at = 0; at < 32; at += 4) yield block.getUint32(at);
  }
}

const bigEndian = (number: number) => hexToBytes(number.toString(16).padStart(8, "0"));
