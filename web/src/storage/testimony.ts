/** What a browser keeps of a match with friends, to check its deals by. */
import type { Card, Move, PlayView } from "../../generated/protocol";

export type Fault = "chain" | "randomness" | "dealer" | "redeals" | "bids" | "cards";

/** One attempt at a deal. The first version kept only the dealer, the redeals and the cards. */
export interface Seen {
  dealer: number;
  redeals?: number;
  /** By seat: the cards played, and those that this browser was shown in its hand. */
  cards: Card[][];
  held?: Card[][];
  /** By seat. A blind nil is "blind". */
  bids?: (Move | null)[];
  /** The cards that this browser's seat gave, or was given. */
  passes?: PlayView[];
}

/** The rules that bear on the dealing. The first version had only weak redeals. */
export interface Terms {
  redealsWeak: boolean;
  trumps?: string;
  leastTotal?: number;
  /** How many cards each partner gives after a blind nil. */
  exchanged?: number;
}

export interface Testimony extends Terms {
  match: string;
  /** As first seen, before this browser's randomness was drawn. */
  commitment: string;
  mine: string;
  /** Whether the server has said that it has `mine`. */
  accepted: boolean;
  /** Everybody's, as first seen once the match had started. */
  randomness?: (string | null)[];
  /** The deals not yet checked, by number, and as "3/1" for deal 3 after it was thrown in once. */
  seen: Record<string, Seen>;
  checked: number;
  fault?: Fault;
}
