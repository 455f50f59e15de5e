/** Handing a file to the player. */

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Through the phone's share sheet where there is one, and otherwise as a download. */
export async function shareFile(name: string, content: Blob): Promise<void> {
  const files = [new File([content], name, { type: content.type })];
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files }))
    return download(name, content);
  await navigator.share({ files }).catch((error: Error) => {
    if (error.name !== "AbortError") download(name, content);
  });
}
