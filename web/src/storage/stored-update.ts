/** The update that is stored beside a save, so that the table can be drawn before Python starts. */
import { PROTOCOL, type TableView, type Update } from "../../generated/protocol";
import { PRESETS } from "../../generated/rules";
import type { SavedTable } from "./database";

/** The update to draw at once, if this version of the client can. */
export function lastUpdate(table: SavedTable): Update | undefined {
  try {
    const update = JSON.parse(table.update) as Update;
    if (update.view.seats.length !== 4) return undefined;
    if (table.protocol === 1) return { ...update, view: fromFirstProtocol(update.view) };
    return table.protocol === PROTOCOL ? update : undefined;
  } catch {
    return undefined;
  }
}

/** Its rules barred no bid, and had no jokers, blind nil or thrown deals. Python brings the sums. */
function fromFirstProtocol(view: TableView): TableView {
  const values = { ...PRESETS[view.rules.game].values, ...view.rules.values };
  const bids = view.legal.filter((move) => typeof move === "number");
  return {
    ...view,
    rules: { ...view.rules, values, bids, top_trumps: [] },
    seats: view.seats.map((seat) => ({ ...seat, face_down: false, blind: false })),
    sheet: view.sheet.map((row) => ({ ...row, blind: [] })),
    thrown: 0,
    least_total: 0,
    held: view.hand,
    passes: [],
    to_pass: 0,
    sums: [],
  };
}
