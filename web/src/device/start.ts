/** Starting a match. The table opens at once, and deals when Python is ready. */
import type { Game, NewRequest } from "../../generated/protocol";
import { newId } from "../ids";
import { router } from "../router.svelte";
import { settings, type Slot } from "../settings.svelte";
import { ruleText } from "../setup/rule-set";

let requested: NewRequest | undefined;

export function startMatch(rules: string, level: string = settings.level): void {
  requested = { op: "new", id: newId(), rules, name: settings.name, level };
  // Browsers weigh this against use, so it is asked at each start. Plain HTTP has no `storage`.
  void navigator.storage?.persist?.().catch(() => false);
  router.go(`play/${requested.id}`);
}

export function startSlot(slot: Slot): void {
  settings.slot = slot;
  startMatch(ruleText(settings.rules[slot]));
}

/** The slot that a game's Play button starts. */
export function slotFor(game: Game): Slot {
  return game === "spades" && settings.partners ? "spades-partners" : game;
}

/** The request for this match if it has yet to be dealt. It is given out only once. */
export function takeRequest(id: string): NewRequest | undefined {
  const request = requested?.id === id ? requested : undefined;
  requested = undefined;
  return request;
}
