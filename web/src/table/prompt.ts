/** What the table says when nothing has been asked of it. */
import type { TableView } from "../../generated/protocol";
import { t } from "../text";
import { exchangeWords, partnerName } from "./exchange";
import { about } from "./places";
import type { Moment } from "./playback.svelte";

/** In one line or two. */
export function prompt(view: TableView, moment: Moment | undefined): string[] {
  if (moment?.kind === "dealing" && moment.redeals) return [t("prompt-redealt")];
  if (moment && "seat" in moment) return [t("prompt-trick-won", about(view, moment.seat))];
  if (view.to_move === null) return [];
  return [background(view), task(view, view.to_move)].filter(Boolean);
}

/** How the hand came to be as it is, until the first trick has been taken. */
function background(view: TableView): string {
  if (view.last_trick) return "";
  if (view.thrown && view.phase === "bidding")
    return t(view.least_total ? "thrown-in.again" : "thrown-in.last");
  const waitsBlind = view.seats[view.seat ?? -1]?.face_down && view.to_move !== view.seat;
  return waitsBlind ? t("prompt-blind.wait") : exchangeWords(view, "received");
}

function task(view: TableView, seat: number): string {
  const [mover, partner] = [about(view, seat), partnerName(view, seat)];
  const isOwn = seat === view.seat;
  if (view.phase === "blind") return t(isOwn ? "prompt-blind.own" : "prompt-blind.other", mover);
  if (view.phase === "bidding") return t("prompt-bidding", mover);
  if (view.phase === "passing") {
    if (isOwn) return t("prompt-pass.own", { name: partner, count: view.to_pass });
    const isToUs = view.seats[seat]?.partner === view.seat;
    return t(isToUs ? "prompt-pass.to-you" : "prompt-pass.other", { ...mover, partner });
  }
  if (!isOwn) return "";
  const { led } = view.trick;
  return led ? t("prompt-follow", { suit: t(`suit-${led}`) }) : t("prompt-lead");
}
