import type { Afterwards } from "../../table/extras";

/** For every table whose matches are kept. */
export const afterwards: Afterwards = {
  review: () => import("./Review.svelte"),
  skill: () => import("../history/SkillLine.svelte"),
};
