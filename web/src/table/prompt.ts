/** The one line that the table says when nothing has been asked of it. */
import type { TableView } from "../../generated/protocol";
import { t } from "../text";
import { about } from "./places";
import type { Moment } from "./playback.svelte";

export function prompt(view: TableView, moment: Moment | undefined): string {
  if (moment?.kind === "dealing" && moment.redeals) return t("prompt-redealt");
  if (moment && "seat" in moment) return t("prompt-trick-won", about(view, moment.seat));
  if (view.to_move === null) return "";
  if (view.phase === "bidding") return t("prompt-bidding", about(view, view.to_move));
  if (view.to_move !== view.seat) return "";
  const { led } = view.trick;
  return led ? t("prompt-follow", { suit: t(`suit-${led}`) }) : t("prompt-lead");
}
