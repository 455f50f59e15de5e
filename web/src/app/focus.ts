/** When the thing in focus is taken off the page, the focus goes to the heart of what is left. */
const REFUGES = ["dialog[open] .body", "[role=dialog] h2", ".table:not([inert]) .hand", "h1"];

export function keepFocus(): void {
  new MutationObserver(() => {
    const { activeElement: focused, body } = document;
    if (focused && focused !== body && !focused.closest("[inert]")) return;
    const refuge = REFUGES.map((place) => body.querySelector<HTMLElement>(place)).find(Boolean);
    if (refuge && !refuge.hasAttribute("tabindex")) refuge.tabIndex = -1;
    refuge?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
