/** What puzzles are about: a kind of move, or the cause that makes the answer best. */
import type { Game } from "../../../generated/protocol";

const SHARED = {
  bidding: "sure-tricks",
  leading: "drag-out",
  following: "high-enough",
  discarding: "short-suits",
  "own-bid": "cash",
  set: "setting",
};

/** Each game's themes, with the lesson that teaches each. */
export const THEMES: Record<Game, Record<string, string>> = {
  callbreak: { ...SHARED, extra: "overtricks" },
  spades: { ...SHARED, extra: "bags", "own-nil": "nil", "break-nil": "breaking" },
};

export const GRADES = ["easy", "medium", "hard"];

/** The topic that takes in every puzzle. */
export const MIXED = "mixed";
