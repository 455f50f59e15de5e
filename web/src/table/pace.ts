/** How long each part of the play takes. */
import { settings } from "../storage/settings.svelte";

const MILLISECONDS = {
  think: 400,
  fly: 240,
  rest: 900,
  gather: 300,
  deal: 900,
  pause: 500,
  highlight: 1700,
  remark: 2800,
  read: 3600,
};
const FACTORS = { relaxed: 1.6, normal: 1, fast: 0.55 };

export const pace = (part: keyof typeof MILLISECONDS) =>
  MILLISECONDS[part] * FACTORS[settings.speed];

export const EASING = "cubic-bezier(0.2, 0.8, 0.3, 1)";

/** With reduced motion nothing flies, but the pauses that let a trick be read all stay. */
export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
