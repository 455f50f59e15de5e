<!-- A modal sheet, open while it is mounted. Escape, Back and a tap outside all close it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../art/Icon.svelte";
  import { router } from "./router.svelte";
  import { t } from "../text";
  import { focusAtRest } from "./presses";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Stays in view under the body, however long that is. */
    action?: Snippet;
  }

  const { title, onclose, children, action }: Props = $props();
  let dialog: HTMLDialogElement;
  let isClosed = false;

  /** The browser's close event comes a frame late, and a Back pressed meanwhile would be lost. */
  function close(): void {
    if (isClosed) return;
    isClosed = true;
    dialog.close();
    onclose();
  }

  $effect(() => {
    dialog.showModal();
    if (document.activeElement instanceof HTMLButtonElement) focusAtRest(document.activeElement);
    return router.cover(close);
  });
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  onclose={close}
  onclick={(event) => event.target === dialog && close()}
>
  <div class="band"></div>
  <header>
    <h2>{title}</h2>
    <button class="icon-button" aria-label={t("close")} onclick={close}>
      <Icon name="close" />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" tabindex="0" role="group" aria-label={title}>{@render children()}</div>
  {#if action}<footer class="stack">{@render action()}</footer>{/if}
</dialog>

<style>
  dialog {
    width: min(28em, 100vw - 1em);
    max-width: none;
    max-height: calc(100dvh - 1em);
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--paper-line);
    color: var(--ink);
    animation: rise 0.2s var(--ease);
  }

  dialog[open] {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  dialog::backdrop {
    /* Older browsers give the backdrop no custom properties. */
    background: var(--scrim, rgb(0 0 0 / 0.7));
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.25em 0.25em 0 var(--gutter);
  }

  .body {
    padding: 0.25em var(--gutter) var(--gutter);
    overflow: auto;
    outline-offset: -3px;
  }

  footer {
    padding: var(--gap) var(--gutter) 0.75em;
    border-top: 1px solid var(--paper-line);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1em;
    }
  }
</style>
