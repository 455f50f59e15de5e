<!-- Passes text on in the best way that this browser has. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { hasShareSheet, openShareSheet } from "./files";
  import { t } from "../text";
  import ByHand from "./ByHand.svelte";
  import { copy } from "./clipboard";

  const {
    text,
    isLink = false,
    label,
  }: { text: string; isLink?: boolean; label?: string } = $props();
  const canShare = hasShareSheet();
  let copied = $state(false);
  let failed = $state(false);

  async function pass(): Promise<void> {
    if (canShare && (await openShareSheet(isLink ? { url: text } : { text }))) return;
    copied = await copy(text);
    failed = !copied;
  }
</script>

<button class="button" aria-live="polite" onclick={pass} onblur={() => (copied = false)}>
  <Icon name={copied ? "check" : "share"} />
  {copied ? t("link.copied") : (label ?? t(canShare ? "link.share" : "link.copy"))}
</button>
{#if failed}
  <ByHand title={t("by-hand")} why={t("by-hand.why")} {text} onclose={() => (failed = false)} />
{/if}

<style>
  button {
    --icon: 1.2em;
    padding-inline: 0.625em;
  }
</style>
