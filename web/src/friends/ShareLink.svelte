<!-- A link in view, with the best way to pass it on that this browser has. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text";

  const { link, label }: { link: string; label: string } = $props();
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  let field: HTMLInputElement;
  let copied = $state(false);

  async function pass(): Promise<void> {
    if (canShare) return navigator.share({ url: link }).catch(() => undefined);
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      copied = true;
    } catch {
      // Plain HTTP has no clipboard API. If this fails too, the link is at least selected.
      copied = document.execCommand("copy");
    }
  }
</script>

<div class="beside">
  <input
    class="field"
    readonly
    value={link}
    aria-label={label}
    bind:this={field}
    onfocus={() => field.select()}
  />
  <button class="button" aria-live="polite" onclick={pass} onblur={() => (copied = false)}>
    <Icon name={copied ? "check" : "share"} />
    {t(canShare ? "link.share" : copied ? "link.copied" : "link.copy")}
  </button>
</div>

<style>
  input {
    font-size: var(--text-small);
    text-overflow: ellipsis;
  }

  button {
    --icon: 1.2em;
    padding-inline: 0.625em;
  }
</style>
