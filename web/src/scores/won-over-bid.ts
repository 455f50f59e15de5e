import type { SheetRow } from "../../generated/protocol";
import { number, t } from "../text";

/** As in "4/3 · 0/Nil". A score sheet's row may have one such figure a side, or none. */
export const wonOverBid = ({ bids, won, sides }: SheetRow, side: number) =>
  bids
    .map((bid, at) => `${number(won[at] ?? 0)}/${bid ? number(bid) : t("nil")}`)
    .filter((_, at) => at % sides.length === side)
    .join(" · ");
