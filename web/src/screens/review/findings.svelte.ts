/** A review's results, as they come. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

import type { Graded, Outline, Prospects } from "../../../generated/protocol";
import { study } from "../../table/coach/study";
import { keepMistake } from "../../storage/learning.svelte";
import { moveAt } from "./moments";

export interface Subject {
  /** Empty for a match that came by a link, and is not the player's own. */
  id: string;
  record: string;
  seat: number;
  /** Null for every finished deal. */
  deal: number | null;
}

/** The reader of a match that came by a link is an onlooker. */
export type Reviewed = Outline & { onlooker: boolean };

/** A moment of the match: just after move `move` of a deal. */
export interface Cursor {
  deal: number;
  move: number;
}

export const isAt = (one: Cursor) => (other: Cursor) =>
  one.deal === other.deal && one.move === other.move;

export const isFault = ({ grade }: Graded) => grade !== "good" && grade !== "forced";
export const isMistake = ({ grade }: Graded) => grade === "mistake" || grade === "blunder";

export class Findings {
  outline = $state.raw<Reviewed>();
  prospects = $state.raw<Prospects[]>([]);
  graded = $state.raw<Graded[]>([]);
  /** The moves that the reader has asked about, which may be anybody's. */
  explained = $state.raw<Graded[]>([]);
  done = $state(false);
  failure = $state<string>();

  costliest = $derived(
    this.graded
      .filter(isFault)
      .sort((a, b) => Number(isMistake(b)) - Number(isMistake(a)) || b.loss - a.loss)
      .slice(0, 3),
  );
  total = $derived(this.outline?.decisions || 1);

  async find(subject: Subject, signal: AbortSignal): Promise<void> {
    const { record, seat, deal } = subject;
    const start = performance.now();
    try {
      for await (const finding of study({ op: "review", record, seat, deal }, signal)) {
        if (finding.type === "outline") this.outline = { ...finding, onlooker: !subject.id };
        if (finding.type === "outline" && this.#takeUp(latest, subject)) break;
        if (finding.type === "prospects") this.prospects = [...this.prospects, finding];
        if (finding.type === "graded") this.#add(finding, subject);
      }
      this.done = !signal.aborted;
      if (this.done)
        latest = { outline: this.outline, prospects: this.prospects, graded: this.graded };
      performance.measure("review", { start });
    } catch (error) {
      this.failure = (error as Error).message;
    }
  }

  /** The coach's fullest word on a move so far. */
  on(moment: Cursor): Graded | undefined {
    return this.explained.find(isAt(moment)) ?? this.graded.find(isAt(moment));
  }

  async explain({ record }: Subject, { deal, move }: Cursor, signal: AbortSignal): Promise<void> {
    for await (const finding of study({ op: "explain", record, deal, move }, signal))
      if (finding.type === "graded") this.explained = [...this.explained, finding];
  }

  /** False if those results are of other deals. */
  #takeUp(results: Results | undefined, subject: Subject): boolean {
    if (!results || JSON.stringify(results.outline) !== JSON.stringify(this.outline)) return false;
    this.prospects = results.prospects;
    for (const finding of results.graded) this.#add(finding, subject);
    return true;
  }

  #add(finding: Graded, { id }: Subject): void {
    this.graded = [...this.graded, finding];
    if (!this.outline || !id || !isMistake(finding)) return;
    // A puzzle asks for a bid or a card to play.
    const phase = moveAt(this.outline, finding)?.phase;
    if (phase !== "bidding" && phase !== "playing") return;
    const [{ deal, move }, { game }] = [finding, this.outline.rules];
    keepMistake({ match: id, game, deal, move, position: positionOf(this.outline, finding) });
  }
}

type Results = Pick<Findings, "outline" | "prospects" | "graded">;

/** The last review is kept, so that coming back from a retry does not work it out again. */
let latest: Results | undefined;

/** A short name for the player's cards and the moves before one. A retry turns the seats. */
function positionOf({ deals, seat }: Outline, { deal, move }: Cursor): string {
  const moves = deals.find(({ number }) => number === deal)?.moves ?? [];
  const before = moves.slice(0, move).map((each) => each.move);
  const known = JSON.stringify([moves[0]?.hands[seat], before]);
  return bytesToHex(sha256(utf8ToBytes(known))).slice(0, 16);
}
