/** Handing a file to the player, or saying why this browser cannot. */
import { mount, unmount } from "svelte";

import { t } from "../text";
import ByHand from "./ByHand.svelte";

/**
 * The browsers inside Facebook, Messenger, Instagram, Line and any Android app drop a download
 * without a sign, so they can be known only by name.
 */
const INSIDE_AN_APP = /\bFB(AN|AV|_IAB)\/|\bInstagram\b|\bLine\/|; wv\)/;

const isInsideAnApp = () => INSIDE_AN_APP.test(navigator.userAgent);

export const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** False if the sheet was refused. One that the player closes, or has open, has not failed. */
export async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return ["AbortError", "InvalidStateError"].includes((error as Error).name);
  }
}

/** As a download, unless this browser is known to drop them. */
export async function download(name: string, content: Blob): Promise<void> {
  if (isInsideAnApp()) await shareFile(name, content);
  else followLink(name, content);
}

/** Through the phone's share sheet where that works, and otherwise as a download. */
export async function shareFile(name: string, content: Blob): Promise<void> {
  const files = [new File([content], name, { type: content.type })];
  if (hasShareSheet() && navigator.canShare?.({ files }) && (await openShareSheet({ files })))
    return;
  if (isInsideAnApp()) await offerByHand(name, content);
  else followLink(name, content);
}

function followLink(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function offerByHand(name: string, content: Blob): Promise<void> {
  const isPicture = content.type.startsWith("image/");
  const props = {
    title: t("no-download"),
    why: t(isPicture ? "no-download.picture" : "no-download.text", { name }),
    text: isPicture ? undefined : await content.text(),
    ondownload: () => followLink(name, content),
    onclose: () => void unmount(dialog),
  };
  const dialog: object = mount(ByHand, { target: document.body, props });
}
