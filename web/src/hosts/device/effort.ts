/** Notices a device that is too slow for the bots' full search, from how long their moves take. */

/** The table pauses about this long before a bot's card, so a quicker move is never waited for. */
const SLOW_MS = 400;
const REMEMBERED = 12;
/** One or two slow moves may be no more than the browser compiling, or a busy moment. */
const TOO_MANY = 3;

export class Effort {
  /** Once true it stays so for this visit, since quick small searches say nothing of large ones. */
  small = false;
  #recent: number[] = [];

  record(milliseconds: number): void {
    this.#recent = [...this.#recent, milliseconds].slice(-REMEMBERED);
    this.small ||= this.#recent.filter((time) => time > SLOW_MS).length >= TOO_MANY;
  }
}

export const effort = new Effort();
