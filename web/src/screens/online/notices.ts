/** What is worth telling a player about the difference between two views of a room. */
import type { RoomView } from "../../../generated/protocol";
import { houseRules, valueOf, type RuleSet } from "../../rules/rule-set";
import { changesFrom, ruleWords } from "../../rules/rule-words";
import { departures, ruleSetName } from "../../storage/game-names";
import { personName } from "../../table/places";
import { t, type Params } from "../../text";

export interface Notice {
  code: string;
  params?: Params;
}

/** The new game's name, if it has another, and each rule that is not as one would now expect. */
export function ruleChanges(before: RuleSet, rules: RuleSet): string[] {
  const isSameGame = before.game === rules.game && ruleSetName(before) === ruleSetName(rules);
  const keys = isSameGame ? changesFrom(before, rules) : departures(rules);
  const changes = houseRules(rules.game)
    .filter(({ key }) => keys.includes(key))
    .map((rule) => `${t(`rule-${rule.key}`)}: ${ruleWords(rule, valueOf(rules, rule.key))}`);
  return isSameGame && changes.length ? changes : [ruleSetName(rules), ...changes];
}

export const hasAsked = (room: RoomView) => room.requests.some((request) => request.yours);

export function noticeOf(before: RoomView | undefined, room: RoomView): Notice | undefined {
  const { seat } = room;
  if (seat !== null && before?.seat == null) {
    const isLate = room.kind === "open" && room.people[seat]?.late;
    return isLate ? { code: "joined-late" } : undefined;
  }
  if (!before) return undefined;
  if (seat === null && before.seat !== null) {
    if (room.removed) return { code: "seat-gone.removed" };
    return { code: before.started || !room.started ? "seat-gone" : "seat-gone.started" };
  }
  if (hasAsked(before) && !hasAsked(room)) return { code: "ask-declined" };
  const isHost = seat !== null && seat === room.host;
  if (isHost && before.seat !== before.host) return { code: "now-host" };
  if (before.rules.text !== room.rules.text && !isHost) {
    const changes = ruleChanges(before.rules, room.rules).join(" · ");
    return { code: "rules-changed", params: { changes } };
  }
  if (!before.started || !room.started) return undefined;
  const changed = room.people.findIndex((person, at) => !person !== !before.people[at]);
  const person = room.people[changed] ?? before.people[changed];
  const code = room.people[changed] ? "joined" : "left";
  return person ? { code, params: { name: personName(person.name, changed) } } : undefined;
}
