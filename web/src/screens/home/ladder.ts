/** The ladder of opponents and feats. Nothing of it is stored: it is read from past matches. */
import type { Game, Summary } from "../../../generated/protocol";
import { LEVELS, PRESETS, type PresetName } from "../../../generated/rules";
import { wasHelped } from "../history/statistics";

type Level = (typeof LEVELS)[number];

const FEATS = {
  win: ({ place }: Summary) => place === 1,
  "every-call": ({ place, made, deals }: Summary) => place === 1 && made === deals,
  "high-score": ({ total, deals }: Summary) => deals === usual("callbreak", "deals") && total >= 18,
  nil: ({ nils_made }: Summary) => nils_made > 0,
  "never-set": ({ place, missed, nils, nils_made }: Summary) =>
    place === 1 && !missed && nils === nils_made,
  thrice: ({ place }: Summary) => place === 1,
};

export interface Step {
  feat: keyof typeof FEATS;
  /** Stronger bots count too. */
  level: Level;
  allowsHelp?: boolean;
}

const ladderWith = (easier: Step["feat"], harder: Step["feat"]): Step[] => [
  { feat: "win", level: "beginner", allowsHelp: true },
  { feat: "win", level: "casual", allowsHelp: true },
  { feat: easier, level: "casual" },
  { feat: "win", level: "strong" },
  { feat: harder, level: "strong" },
  { feat: "win", level: "expert" },
  { feat: "thrice", level: "expert" },
];

const LADDERS: Record<Game, Step[]> = {
  callbreak: ladderWith("every-call", "high-score"),
  spades: ladderWith("nil", "never-set"),
};

const usual = (preset: PresetName, rule: string) =>
  Number((PRESETS[preset].values as Record<string, unknown>)[rule]);

/** A summary keeps no house rules, but a match that was cut short shows in its deals and total. */
function isWhole({ preset, deals, total, place }: Summary): boolean {
  if (PRESETS[preset as PresetName].game === "callbreak")
    return deals >= usual("callbreak", "deals");
  return place > 1 || total >= usual("spades", "target");
}

function counts(match: Summary, { feat, level, allowsHelp }: Step): boolean {
  const isStrongEnough = LEVELS.slice(LEVELS.indexOf(level)).some(
    (each) => each === match.opponents,
  );
  return isStrongEnough && (allowsHelp || !wasHelped(match)) && FEATS[feat](match);
}

/** Each of a game's steps, from the easiest, and whether these matches have taken it. */
export function climb(game: Game, matches: Summary[]): (Step & { isDone: boolean })[] {
  const own = matches.filter(
    (match) =>
      PRESETS[match.preset as PresetName].game === game &&
      match.over &&
      !match.practice &&
      isWhole(match),
  );
  return LADDERS[game].map((step) => ({
    ...step,
    isDone: own.filter((match) => counts(match, step)).length >= (step.feat === "thrice" ? 3 : 1),
  }));
}
