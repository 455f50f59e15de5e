/** Keeps the next match dealt, with the bots' first bids, for each game that Home offers. */
import { getAbortSignal } from "svelte";

import type { Save } from "../../../generated/openings";
import type { Game, Update } from "../../../generated/protocol";
import { chosenRules, hasPartners, setPartners } from "../../rules/games";
import { ruleText, type RuleSet } from "../../rules/rule-set";
import { newId, newSeed } from "../../storage/ids";
import { hasNext, keepNext, type Opening, type Place } from "../../storage/next-match";
import { settings } from "../../storage/settings.svelte";
import { router } from "../../ui/router.svelte";
import { offline } from "../offline.svelte";
import { effort } from "./effort";
import { engine } from "./engine.svelte";

/** The screen that has just opened has Python to itself for this long. */
const DELAY_MS = 2000;

/** Call it once, from a component. */
export function keepDealtAhead(): void {
  $effect(() => {
    // Until the game is kept offline, another game's weights would be one more download.
    if (engine.state !== "ready" || offline.state === "preparing") return;
    // A match is taken only on the way to another screen.
    void router.route;
    const [games, level, signal] = [offered(), settings.level, getAbortSignal()];
    const timer = setTimeout(() => void fill(games, level, signal), DELAY_MS);
    return () => clearTimeout(timer);
  });
}

/** What each Play button starts, and what that of Spades would if its switch were thrown. */
function offered(): [Place, RuleSet][] {
  const [partners, switched] = [hasPartners(settings), $state.snapshot(settings)];
  setPartners(switched, !partners);
  return [
    ["callbreak", chosenRules(settings, "callbreak")],
    [partners ? "partners" : "spades", chosenRules(settings, "spades")],
    [partners ? "spades" : "partners", chosenRules(switched, "spades")],
  ];
}

async function fill(games: [Place, RuleSet][], level: string, signal: AbortSignal): Promise<void> {
  for (const [place, set] of games) {
    const rules = ruleText(set);
    if (signal.aborted || hasNext(place, rules, level)) continue;
    const opening = (await engine.fetchWeights(set.game)) && (await deal(rules, set.game, level));
    if (opening && !keepNext(place, rules, level, opening)) return;
  }
}

/** One bot's move at a time, so that a match in play never waits long behind it. */
async function deal(rules: string, game: Game, level: string): Promise<Opening | undefined> {
  const updates: Update[] = [];
  let reply = await engine.call({
    op: "new",
    id: newId(),
    rules,
    name: "",
    level,
    seed: newSeed(),
  });
  while (reply.type === "outcome" && reply.change) {
    updates.push(...reply.messages.filter((message) => message.type === "update"));
    if (!reply.bot_to_move) return { save: JSON.parse(reply.change.save) as Save, updates };
    reply = await engine.call({ op: "bot", at: reply.at, small: effort.small }, "table", game);
  }
  return undefined;
}
