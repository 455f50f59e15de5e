/** Arrow keys, Home and End move among a group's buttons. */
export function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const buttons = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])];
  const at = buttons.indexOf(event.currentTarget as HTMLButtonElement);
  const to = {
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    Home: 0,
    End: -1,
  }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** From anywhere else at the table, an arrow key goes back to the bids, or else to the hand. */
export function returnFocus(event: KeyboardEvent, table: HTMLElement): void {
  const { key, target, altKey, metaKey, defaultPrevented } = event;
  if (!key.startsWith("Arrow") || altKey || metaKey || defaultPrevented) return;
  if (!(target instanceof Element) || target.closest("dialog, [role=dialog]")) return;
  if (target !== document.body && !table.contains(target)) return;
  const stop = table.querySelector<HTMLElement>("[data-moves] [data-stop]");
  if (stop) event.preventDefault();
  stop?.focus();
}

/** Whether a key that has just been let go is one that brought the focus here. */
export const hasMovedFocus = ({ key }: KeyboardEvent) => /^(Arrow|Home|End|Tab)/.test(key);

/** Whether focus may be moved for the player: it is nowhere, or already in the hand or the bids. */
export function focusIsFree(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || !!focused.closest("[data-moves]");
}

/** Keyboards and screen readers make clicks that no pointer has counted. */
export const isDeliberate = (event: MouseEvent) => event.detail === 0;
