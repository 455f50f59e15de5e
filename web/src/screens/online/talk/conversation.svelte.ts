/** What has been said since this page was opened. It is kept nowhere else. */
import { settings } from "../../../storage/settings.svelte";

const MOST_LINES = 100;

export interface TalkLine {
  id: number;
  name: string;
  text: string;
  isOwn: boolean;
}

export class Conversation {
  #lines = $state.raw<TalkLine[]>([]);
  #count = 0;

  get lines(): TalkLine[] {
    return this.#lines.filter((line) => line.isOwn || !settings.muteTalk);
  }

  /** Gives the line, unless it is muted. */
  hear(name: string, text: string, isOwn: boolean): TalkLine | undefined {
    if (settings.muteTalk && !isOwn) return undefined;
    const line = { id: this.#count++, name, text, isOwn };
    this.#lines = [...this.#lines, line].slice(-MOST_LINES);
    return line;
  }
}
