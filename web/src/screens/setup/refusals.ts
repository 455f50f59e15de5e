/**
 * Whether every number typed into the house rules has been taken. If one was refused, the player
 * is led to it. Call it before acting on the rules.
 */
export function numbersAreTaken(): boolean {
  // A field is read when it loses the focus, which on an iPhone a tap on a button does not cause.
  document.querySelector<HTMLElement>("[data-house-rule]:focus")?.blur();
  const refused = document.querySelector<HTMLElement>("[data-house-rule]:invalid");
  refused?.focus();
  refused?.scrollIntoView({ block: "center" });
  return !refused;
}
