/** The player's level at each game, as last worked out, for screens that cannot wait for Python. */
import type { Game } from "../../generated/protocol";
import { readLocal, writeLocal } from "./local";

const keyOf = (game: Game) => `hukum.skill.${game}`;

/** From 0 for `beginner` to 3 for `expert`, with fractions. Undefined until a match is graded. */
export async function skillLevel(game: Game): Promise<number | undefined> {
  const level = readLocal(keyOf(game));
  return typeof level === "number" ? level : undefined;
}

export const keepLevel = (game: Game, level: number | undefined) => writeLocal(keyOf(game), level);
