import type { SheetRow } from "../../../generated/protocol";
import { number, t } from "../../text";

/** As in "4/3" and "Nil made". A score sheet's row may have one such figure a side, or none. */
export const wonOverBid = ({ bids, won, blind, sides }: SheetRow, side: number) =>
  bids
    .map((bid, at) => {
      const tricks = won[at] ?? 0;
      if (bid) return `${number(tricks)}/${number(bid)}`;
      const nil = t(blind.includes(at) ? "blind-nil" : "nil");
      return t(tricks ? "nil-outcome.lost" : "nil-outcome.made", { nil, won: tricks });
    })
    .filter((_, at) => at % sides.length === side)
    .join(" · ");
