/** Starting a match. The table opens at once, and deals when Python is ready. */
import type { Game, Place, StartRequest } from "../../../generated/protocol";
import { newId, newSeed } from "../../storage/ids";
import { router } from "../../ui/router.svelte";
import { choose, chosenRules } from "../../rules/games";
import { settings } from "../../storage/settings.svelte";
import { ruleText, type RuleSet } from "../../rules/rule-set";

let requested: StartRequest | undefined;

export function startMatch(rules: string, level: string = settings.level): void {
  start({ op: "new", id: newId(), rules, name: settings.name, level, seed: newSeed() });
}

/** Plays on from a moment of a record, with the same deals to come. */
export function startAgain(place: Place): void {
  start({ op: "again", id: `again-${newId()}`, place, name: settings.name, level: settings.level });
}

export function startDaily(id: string, game: Game, date: string): void {
  start({ op: "daily", id, game, date, name: settings.name });
}

function start(request: StartRequest): void {
  requested = request;
  router[request.op === "again" ? "enter" : "go"](`play/${request.id}`);
}

/** Makes this the game of its Play button too. */
export function startGame(rules: RuleSet): void {
  choose(settings, rules);
  startMatch(ruleText(rules));
}

/** What a game's Play button does. */
export const play = (game: Game) => startGame(chosenRules(settings, game));

/** The request for this match if it has yet to be dealt. It is given out only once. */
export function takeRequest(id: string): StartRequest | undefined {
  const request = requested?.id === id ? requested : undefined;
  requested = undefined;
  return request;
}
