/** A review's results, as they come. */
import type { Graded, Outline, Prospects } from "../../generated/protocol";
import { study } from "../coach/study";
import { keepMistake } from "../storage/learning.svelte";

export interface Subject {
  /** Empty for a match that came by a link, and is not the player's own. */
  id: string;
  record: string;
  seat: number;
  /** Null for every finished deal. */
  deal: number | null;
}

/** A moment of the match: just after move `move` of a deal. */
export interface Cursor {
  deal: number;
  move: number;
}

export const isFault = ({ grade }: Graded) => grade !== "good" && grade !== "forced";
export const isMistake = ({ grade }: Graded) => grade === "mistake" || grade === "blunder";

export class Findings {
  outline = $state.raw<Outline>();
  prospects = $state.raw<Prospects[]>([]);
  graded = $state.raw<Graded[]>([]);
  done = $state(false);
  failure = $state<string>();

  costliest = $derived(
    this.graded
      .filter(isFault)
      .sort((a, b) => Number(isMistake(b)) - Number(isMistake(a)) || b.loss - a.loss)
      .slice(0, 3),
  );
  total = $derived(this.outline?.decisions || 1);

  async find({ id, record, seat, deal }: Subject, signal: AbortSignal): Promise<void> {
    const start = performance.now();
    try {
      for await (const finding of study({ op: "review", record, seat, deal }, signal)) {
        if (finding.type === "outline") this.outline = finding;
        if (finding.type === "prospects") this.prospects = [...this.prospects, finding];
        if (finding.type !== "graded") continue;
        this.graded = [...this.graded, finding];
        const game = this.outline?.rules.game;
        if (game && id && isMistake(finding))
          keepMistake({ match: id, game, deal: finding.deal, move: finding.move });
      }
      this.done = !signal.aborted;
      performance.measure("review", { start });
    } catch (error) {
      this.failure = (error as Error).message;
    }
  }
}

let latest: { key: string; findings: Findings } | undefined;

/** The last review is kept, so that coming back from a retry does not work it out again. */
export function findingsFor(subject: Subject, signal: AbortSignal): Findings {
  const key = `${subject.id || subject.record} ${subject.deal} ${subject.record.match(/"scores"/g)?.length}`;
  if (latest?.key !== key || !latest.findings.done) {
    latest = { key, findings: new Findings() };
    void latest.findings.find(subject, signal);
  }
  return latest.findings;
}
