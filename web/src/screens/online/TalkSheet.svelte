<script lang="ts">
  import type { Saying } from "../../../generated/protocol";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { EMOJI, sayingText } from "./sayings";
  import type { Visit } from "./visit.svelte";

  const { visit, onclose }: { visit: Visit; onclose: () => void } = $props();

  function say(saying: Saying): void {
    visit.do({ type: "say", saying });
    onclose();
  }
</script>

<Dialog title={t("talk")} {onclose}>
  <div class="sayings">
    {#each Object.keys(EMOJI) as Saying[] as saying (saying)}
      <button
        class={["button", { emoji: EMOJI[saying] }]}
        aria-label={t(`saying.${saying}`)}
        onclick={() => say(saying)}
      >
        {sayingText(saying)}
      </button>
    {/each}
  </div>
  <Switch label={t("mute")} detail={t("mute.detail")} bind:checked={settings.muteTalk} />
</Dialog>

<style>
  .sayings {
    display: grid;
    grid-template-columns: repeat(12, 1fr);
    gap: 0.375em;
    margin-bottom: 0.75em;
  }

  .button {
    grid-column: span 6;
    padding: 0;
    border-color: var(--paper-line);
    background: var(--paper-raised);
  }

  .emoji {
    grid-column: span 2;
    min-width: 44px;
    min-height: 44px;
    font-size: var(--text-title);
    font-variant-emoji: emoji;
  }

  @media (orientation: landscape) {
    .button:not(.emoji) {
      grid-column: span 3;
    }
  }
</style>
