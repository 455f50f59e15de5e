import type { SheetRow } from "../../../generated/protocol";
import { shortLabel } from "../coach/notes";
import { number } from "../../text";

/** As in "4/3 · 0/Nil". A score sheet's row may have one such figure a side, or none. */
export const wonOverBid = ({ bids, won, blind, sides }: SheetRow, side: number) =>
  bids
    .map((bid, at) => `${number(won[at] ?? 0)}/${shortLabel(blind.includes(at) ? "blind" : bid)}`)
    .filter((_, at) => at % sides.length === side)
    .join(" · ");
