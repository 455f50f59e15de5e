/** The time, for whatever depends on the date. What reads it is drawn again when the day changes. */
import { on } from "svelte/events";
import { createSubscriber } from "svelte/reactivity";

const follow = createSubscriber((update) => {
  let timer: ReturnType<typeof setTimeout>;
  const awaitMidnight = () => {
    clearTimeout(timer);
    timer = setTimeout(look, new Date().setHours(24, 0, 0, 0) - Date.now());
  };
  const look = () => {
    update();
    awaitMidnight();
  };
  awaitMidnight();
  // A sleeping device's timers stand still.
  const stops = [on(document, "visibilitychange", look), on(window, "focus", look)];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
});

export function thisDay(): Date {
  follow();
  return new Date();
}
