/**
 * One press does one thing. The second half of a double tap, and a held or hurried key, never
 * press what has just taken the first control's place, nor a worded `.button` a second time.
 * Any other control that stays as it was, such as a stepper or a card, takes every press.
 */

/** Two presses this close in time, and in place, are the halves of one. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 24;
/** Someone who has not pressed Enter or Space for this long is no longer drumming on it. */
const REST_MS = 1000;

/** A dialog counts, since a tap beside it closes it. */
const CONTROLS = "button, a, label, input, select, summary, dialog";

interface Press {
  time: number;
  /** The controls that were within its reach, with the names that they had. */
  seen: Map<Element, string | null>;
  pressed: Element | null;
}

interface Tap extends Press {
  spot: MouseEvent;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;

function pressOf(event: Event, controls: Element[]): Press {
  const seen = new Map(controls.map((control) => [control, nameOf(control)]));
  return { time: event.timeStamp, seen, pressed: controlOf(event.target) };
}

/** Whether a control may be pressed straight after `first`. */
function mayFollow(first: Press, control: Element): boolean {
  if (control === first.pressed && control.matches(".button:not([aria-label])")) return false;
  return first.seen.get(control) === nameOf(control);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function controlsAround({ clientX, clientY }: MouseEvent): Element[] {
  const steps = [-DOUBLE_PX, 0, DOUBLE_PX];
  return steps
    .flatMap((dx) => steps.map((dy) => document.elementFromPoint(clientX + dx, clientY + dy)))
    .flatMap((element) => controlOf(element) ?? []);
}

function guardTaps(): void {
  /** The last whole tap, and the one whose finger or button is still down. */
  let first: Tap | undefined;
  let held: Tap | undefined;
  let isSecondHalf = false;
  let isMouse = false;
  let waiting: Element[] = [];
  let frame = 0;

  /** A control that would ignore a tap takes no pointer, so a program that drives the page waits. */
  function markWaiting(): void {
    cancelAnimationFrame(frame);
    for (const control of waiting.splice(0)) control.removeAttribute("data-waiting");
    const press = first;
    if (!press || performance.now() - press.time > DOUBLE_MS) return;
    waiting = controlsAround(press.spot).filter(
      (control) => !mayFollow(press, control) && !control.matches("dialog"),
    );
    for (const control of waiting) control.setAttribute("data-waiting", "");
    frame = requestAnimationFrame(markWaiting);
  }

  /** A mouse's clicks are counted at its owner's own pace. Safari counts no taps. */
  function isDouble(event: MouseEvent, { spot, time }: Tap): boolean {
    const apart = Math.hypot(event.clientX - spot.clientX, event.clientY - spot.clientY);
    const isClose = apart <= DOUBLE_PX && event.timeStamp - time < DOUBLE_MS;
    return isClose || (isMouse && event.detail > 1);
  }

  // A finger makes this event too, just before its click.
  function down(event: MouseEvent): void {
    const control = controlOf(event.target);
    const isNew = first && (control ? !mayFollow(first, control) : waiting.length > 0);
    isSecondHalf = !!first && !!isNew && isDouble(event, first);
    if (isSecondHalf) return swallow(event);
    first = undefined;
    markWaiting();
    held = { ...pressOf(event, controlsAround(event)), spot: event };
  }

  function click(event: MouseEvent): void {
    // Keyboards and screen readers make clicks that no pointer has counted.
    if (event.detail === 0) return;
    if (isSecondHalf) swallow(event);
    else first = held;
    isSecondHalf = false;
    frame = requestAnimationFrame(markWaiting);
  }

  function arrive(event: PointerEvent): void {
    isMouse = event.pointerType === "mouse";
    markWaiting();
  }

  addEventListener("pointerover", arrive, true);
  addEventListener("pointermove", arrive, true);
  addEventListener("mousedown", down, true);
  addEventListener("click", click, true);
}

let lastKeyAt = -Infinity;

function guardKeys(): void {
  let first: Press | undefined;

  function down(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return void (first = undefined);
    lastKeyAt = event.timeStamp;
    const control = controlOf(event.target);
    if (!control || control !== event.target) return;
    if (first && !mayFollow(first, control)) {
      const again = first.seen.get(control) === nameOf(control);
      if (event.repeat || (again && event.timeStamp - first.time < DOUBLE_MS))
        return swallow(event);
    }
    first = pressOf(event, [control]);
  }

  // A button that a key has turned into another, at once or after waiting for the worker, is as
  // new as one that has just appeared.
  const renaming = new MutationObserver(() => {
    const button = document.activeElement;
    if (!(button instanceof HTMLElement) || button !== first?.pressed) return;
    if (first.seen.get(button) === nameOf(button)) return;
    renaming.disconnect();
    focusAtRest(button);
  });

  function clicked({ target }: MouseEvent): void {
    renaming.disconnect();
    if (!first?.pressed || target !== first.pressed) return;
    const changes = { subtree: true, childList: true, characterData: true, attributes: true };
    renaming.observe(first.pressed, changes);
  }

  addEventListener("keydown", down, true);
  addEventListener("click", clicked, true);
}

/**
 * Gives a button the focus once the keys have come to rest, and no sooner than `delay` ms from now.
 * Until then its parent holds the focus, so that Tab still reaches it at once.
 */
export function focusAtRest(button: HTMLElement, delay = 0): void {
  const holder = button.parentElement;
  const wait = Math.max(delay, lastKeyAt + REST_MS - performance.now());
  if (!holder || wait <= 0) return button.focus({ preventScroll: true });
  holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
  const due = performance.now() + wait;
  setTimeout(() => {
    if (document.activeElement === holder) focusAtRest(button, due - performance.now());
  }, wait);
}

export function guardPresses(): void {
  guardTaps();
  guardKeys();
}
