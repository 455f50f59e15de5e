<!-- A button for what cannot be undone: the first press asks, and only a second one acts. -->
<script lang="ts">
  import { t } from "../text";

  interface Props {
    /** A message with the attributes `sure`, the question, and `yes`, the answer. */
    code: string;
    onsure: () => void;
  }

  const { code, onsure }: Props = $props();
  let asked = $state(false);
  let button: HTMLElement;

  function cancel(): void {
    asked = false;
    button.focus();
  }
</script>

<div class="stack" {@attach (all) => void (asked && all.scrollIntoView({ block: "nearest" }))}>
  {#if asked}<p class="soft" role="alert">{t(`${code}.sure`)}</p>{/if}
  <div class="buttons">
    <button
      bind:this={button}
      class={["button", { asked }]}
      onclick={() => (asked ? onsure() : (asked = true))}
    >
      {t(asked ? `${code}.yes` : code)}
    </button>
    {#if asked}<button class="button" onclick={cancel}>{t("cancel")}</button>{/if}
  </div>
</div>

<style>
  .stack {
    scroll-margin: var(--gutter);
  }

  .asked {
    border-color: var(--red-ink);
    color: var(--red-ink);
  }
</style>
