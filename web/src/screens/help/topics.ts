/**
 * What How to play covers. Each id is a message in help.ftl.
 * `*` marks a card to point out, and `+` a promoted deuce.
 */
import type { Game } from "../../../generated/protocol";

export interface Topic {
  id: string;
  /** The cards of the trick, and those in your hand. */
  trick?: string;
  cards?: string;
}

interface Guide {
  rules: Topic[];
  /** One whose id is a preset's can be played from here. */
  games: Topic[];
  tips: Topic[];
  questions: string[];
}

const DEAL = { id: "deal", cards: "AS KH QC JD TS 2H" };
const TRUMPS = { id: "trumps", trick: "9H KH AH 2S*" };
const TIPS = [
  { id: "sure-tricks", cards: "AS* KS* 4S AH* 7H KD 5D" },
  { id: "under" },
  { id: "short-suits", trick: "KD", cards: "8S 3S* JH 4H" },
  { id: "drag-out", cards: "KC QC* 5C" },
  { id: "cash" },
  { id: "high-enough", trick: "4D 7D", cards: "AD* 9D 3D" },
  { id: "counting" },
  { id: "setting" },
];

export const GUIDES: Record<Game, Guide> = {
  callbreak: {
    rules: [
      DEAL,
      { id: "call" },
      { id: "beat", trick: "9H", cards: "KH* JH* 6H 3H" },
      TRUMPS,
      { id: "cut" },
      { id: "score-callbreak" },
      { id: "table" },
    ],
    games: [{ id: "call-bridge" }, { id: "thrown-in" }],
    tips: [...TIPS, { id: "overtricks" }],
    questions: ["same", "highest-callbreak", "undertrump", "names", "peek"],
  },
  spades: {
    rules: [
      DEAL,
      { id: "bid" },
      { id: "follow" },
      TRUMPS,
      { id: "score-spades" },
      { id: "partners" },
      { id: "table" },
    ],
    games: [
      { id: "spades-jokers", cards: "BJ LJ 2D+ 2S+ AS KS" },
      { id: "whiz", cards: "JS* 6S* 3S* KH 8C 4D" },
      { id: "mirror", cards: "8S* 5S* 4S* 2S* AH 9C" },
      { id: "suicide" },
      { id: "blind-nil" },
    ],
    tips: [
      ...TIPS,
      { id: "nil", cards: "5S 2S 8H 4H 3H 7C 2D" },
      { id: "bags" },
      { id: "with-partner", trick: "5C KC 8C", cards: "AC 4C*" },
      { id: "cover", cards: "KH* 8H 3H" },
      { id: "breaking", trick: "4D 9D", cards: "KD 7D*" },
      { id: "top-trumps", cards: "LJ* 2D+ AS 7S" },
    ],
    questions: ["same", "highest-spades", "broken", "book", "peek"],
  },
};
