import type { Snippet } from "svelte";

import type { TableView } from "../../generated/protocol";

/** What a host adds to the table screen. Each gets the view as drawn, not the host's latest. */
export interface Extras {
  /** Over a seat. */
  seat?: Snippet<[TableView, number]>;
  /** Over the hand. */
  hand?: Snippet<[TableView]>;
  /** In place of the settings button. */
  menu?: Snippet;
  tools?: Snippet;
  /** Above the button under a deal's score. */
  results?: Snippet<[TableView]>;
}
