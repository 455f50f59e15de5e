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

  function cancel(event: MouseEvent): void {
    if (event.detail > 1) return;
    asked = false;
    button.focus();
  }

  function press(event: MouseEvent): void {
    if (!asked) asked = true;
    // A double tap is one press.
    else if (event.detail < 2) onsure();
  }
</script>

<div class="stack" {@attach (all) => void (asked && all.scrollIntoView({ block: "nearest" }))}>
  {#if asked}<p class="soft" role="alert">{t(`${code}.sure`)}</p>{/if}
  <div class="buttons">
    <button
      bind:this={button}
      class={["button", { asked }]}
      onclick={press}
      onkeydown={(event) => event.repeat && event.preventDefault()}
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
