/** A skill figure in the player's words. Levels count from 0 for `beginner`. */
import { LEVELS } from "../../../generated/rules";
import { number, t } from "../../text";

/** A figure this close to a level is called by its name. */
const NEAR = 0.25;

const nameOf = (level: number) => t(`level-${LEVELS[level]}`);

export function levelWords(level: number): string {
  if (level < -NEAR) return t("skill-level.below", { level: nameOf(0) });
  const nearest = Math.abs(Math.round(level));
  if (Math.abs(level - nearest) <= NEAR) return t("skill-level.about", { level: nameOf(nearest) });
  const weaker = Math.floor(level);
  return t("skill-level.between", { weaker: nameOf(weaker), better: nameOf(weaker + 1) });
}

/** Tricks of contract as the game's points, no finer than the judge can tell. */
export const asPoints = (tricks: number, unit: number, steps = 100) =>
  number(Math.round(tricks * steps) / (steps / unit));
