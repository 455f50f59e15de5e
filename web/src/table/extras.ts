import type { Component, Snippet } from "svelte";

import type { Card, TableView } from "../../generated/protocol";
import type { Playback } from "./playback.svelte";

/** What a host adds to the table screen. Each gets the view as drawn, not the host's latest. */
export interface Extras {
  /** Over a seat. */
  seat?: Snippet<[TableView, number]>;
  /** Over the hand. */
  hand?: Snippet<[TableView]>;
  /** In place of the settings button. */
  menu?: Snippet;
  /** Below the settings. */
  settings?: Snippet;
  tools?: Snippet;
  /** Above the button under a deal's score. */
  results?: Snippet<[TableView]>;
  /** Beside Review: each a `.button` with an icon and a word. */
  resultTools?: Snippet<[TableView]>;
  /** In place of the button under a deal's score. */
  onward?: Snippet<[TableView]>;
  /** In place of the rules' name and the deal's number. */
  title?: { name: string; detail?: string };
  /** In place of the deal's number, while the table is not yet whole. */
  status?: string;
  /** In place of the winner and the ranking, for a deal that is no contest. */
  ending?: string;
  /** Cards to mark in the hand, besides those that a hint names. */
  named?: Card[];
  /** In place of the way home. */
  onback?: () => void;
  /** Takes over the table's line of text. It is given that line, to show when it has no other. */
  message?: Snippet<[Playback, Snippet]>;
  /** Whether a trick that has just been won waits for the player. */
  lingers?: (view: TableView) => boolean;
  /** Whether other people are at the table, and would be left waiting. */
  company?: boolean;
}

type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>;

/** The screens that follow a deal. They lie above the table, so they are handed down to it. */
export interface Afterwards {
  review: Loader<{
    subject: { id: string; record: string; seat: number; deal: number | null };
    mayLeave: boolean;
    onclose: () => void;
  }>;
  skill: Loader<{ view: TableView }>;
}
