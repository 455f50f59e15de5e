<!-- Passes text on in the best way that this browser has. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text";

  const {
    text,
    isLink = false,
    label,
  }: { text: string; isLink?: boolean; label?: string } = $props();
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  let copied = $state(false);

  async function pass(): Promise<void> {
    if (canShare) return navigator.share(isLink ? { url: text } : { text }).catch(() => undefined);
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
    } catch {
      // Plain HTTP has no clipboard API.
      const fill = (event: ClipboardEvent) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", fill);
      copied = document.execCommand("copy");
      document.removeEventListener("copy", fill);
    }
  }
</script>

<button class="button" aria-live="polite" onclick={pass} onblur={() => (copied = false)}>
  <Icon name={copied ? "check" : "share"} />
  {copied ? t("link.copied") : (label ?? t(canShare ? "link.share" : "link.copy"))}
</button>

<style>
  button {
    --icon: 1.2em;
    padding-inline: 0.625em;
  }
</style>
