/** Which puzzle to serve: one that the player should solve about two times in three. */
import type { Attempt } from "../../storage/progress";
import { GRADES } from "./themes";

interface Graded {
  id: string;
  /** One of the grades. */
  topic: string;
}

const TOP_SKILL = 3;
const TOP_LEVEL = GRADES.length - 1;
/** Older tries are forgotten, and the level then rests on the player's matches again. */
const REMEMBERED = 20;
const [UP, DOWN] = [0.25, 0.5];

/** A place among the grades. It starts from the skill shown in matches, and follows the tries. */
export function levelOf(skill: number | undefined, attempts: Attempt[], puzzles: Graded[]): number {
  const grades = new Map(puzzles.map(({ id, topic }) => [id, GRADES.indexOf(topic)]));
  let level = ((skill ?? 0) / TOP_SKILL) * TOP_LEVEL;
  for (const { id, unaided } of attempts.filter(({ id }) => grades.has(id)).slice(-REMEMBERED)) {
    // Solving an easier puzzle says nothing, and nor does missing a harder one.
    const above = (grades.get(id) ?? 0) - Math.round(level);
    if (unaided && above >= 0) level = Math.min(level + UP, TOP_LEVEL + UP);
    if (!unaided && above <= 0) level = Math.max(level - DOWN, 0);
  }
  return Math.min(Math.max(level, 0), TOP_LEVEL);
}

/** The first of those whose grade is nearest. */
export function nearest<T extends Graded>(puzzles: T[], level: number): T | undefined {
  const distance = ({ topic }: T) => Math.abs(GRADES.indexOf(topic) - Math.round(level));
  return [...puzzles].sort((one, other) => distance(one) - distance(other))[0];
}
