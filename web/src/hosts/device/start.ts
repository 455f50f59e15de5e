/** Starting a match. The table opens at once, and takes the request up. */
import type { Game, Place, StartRequest } from "../../../generated/protocol";
import { newId, newSeed } from "../../storage/ids";
import { takeNext, type Opening } from "../../storage/next-match";
import { router } from "../../ui/router.svelte";
import { choose, chosenRules } from "../../rules/games";
import { settings } from "../../storage/settings.svelte";
import { ruleText, type RuleSet } from "../../rules/rule-set";

export interface Start {
  request: StartRequest;
  /** The match, if it was dealt in advance. */
  opening?: Opening;
}

let requested: Start | undefined;

export function startMatch(rules: string, level: string = settings.level): void {
  const opening = takeNext(rules, level);
  const id = opening?.save.id ?? newId();
  start({ op: "new", id, rules, name: settings.name, level, seed: newSeed() }, opening);
}

/** Plays on from a moment of a record, with the same deals to come. */
export function startAgain(place: Place): void {
  start({ op: "again", id: `again-${newId()}`, place, name: settings.name, level: settings.level });
}

export function startDaily(id: string, game: Game, date: string): void {
  start({ op: "daily", id, game, date, name: settings.name });
}

function start(request: StartRequest, opening?: Opening): void {
  requested = { request, opening };
  router[request.op === "again" ? "enter" : "go"](`play/${request.id}`);
}

/** Makes this the game of its Play button too. */
export function startGame(rules: RuleSet): void {
  choose(settings, rules);
  startMatch(ruleText(rules));
}

/** What a game's Play button does. */
export const play = (game: Game) => startGame(chosenRules(settings, game));

/** How this match is to start, if it has yet to. That is given out only once. */
export function takeStart(id: string): Start | undefined {
  const found = requested?.request.id === id ? requested : undefined;
  requested = undefined;
  return found;
}
