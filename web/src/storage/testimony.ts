/** What a browser keeps of a match with friends, to check its deals by. */
import type { Card } from "../../generated/protocol";

export type Fault = "chain" | "randomness" | "dealer" | "redeals" | "cards";

export interface Seen {
  dealer: number;
  redeals?: number;
  /** By seat: the cards played, and this browser's own hand. */
  cards: Card[][];
}

export interface Testimony {
  match: string;
  /** As first seen, before this browser's randomness was drawn. */
  commitment: string;
  redealsWeak: boolean;
  mine: string;
  /** Whether the server has said that it has `mine`. */
  accepted: boolean;
  /** Everybody's, as first seen once the match had started. */
  randomness?: (string | null)[];
  /** The deals not yet checked, by number. */
  seen: Record<number, Seen>;
  checked: number;
  fault?: Fault;
}
