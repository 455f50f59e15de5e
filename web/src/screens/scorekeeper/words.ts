import type { Tallied } from "../../../generated/protocol";
import { differences, houseRules, valueOf, type RuleSet } from "../../rules/rule-set";
import { ruleWords } from "../../rules/rule-words";
import { ruleSetName } from "../../storage/game-names";
import { sideName, type Company } from "../../table/places";
import { list, t } from "../../text";
import { upTo } from "./entering";

/** Whose each of so many figures is. A sheet may name four partners, or only their two sides. */
export const namesFor = (players: string[], count: number) =>
  upTo(count - 1).map((at) =>
    count > players.length
      ? t("sheet-side.partner", { name: players[at % 2] ?? "", number: at < 2 ? 1 : 2 })
      : list(players.filter((_, seat) => seat % count === at)),
  );

export const tricksWords = (tricks: number, all: number) =>
  t(tricks === all ? "sheet-won.all" : "sheet-won.sum", { tricks, all });

/** How `other` differs: the one house rule, or else its game. */
export function changeWords(rules: RuleSet, other: RuleSet): string {
  const [key, ...more] = differences(other, rules);
  const rule = houseRules(rules.game).find((each) => each.key === key);
  if (!rule || more.length || other.game !== rules.game) return ruleSetName(other);
  return `${t(`rule-${rule.key}`)}: ${ruleWords(rule, valueOf(other, rule.key))}`;
}

/** Who has won, once the match is over. */
export function winnerWords(view: Company & Pick<Tallied, "over" | "standings">): string {
  if (!view.over) return "";
  const firsts = view.standings.filter(({ place }) => place === 1);
  const seats = firsts.flatMap((side) => side.seats);
  const winners = { names: sideName(view, seats), count: seats.length, you: 0 };
  return firsts.length > 1
    ? `${t("match-tied", winners)}: ${winners.names}`
    : t("match-won", winners);
}
