<!-- A page: a title, a column that scrolls, and an action that stays put. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../art/Icon.svelte";
  import { router } from "./router.svelte";
  import { t } from "../text";

  interface Props {
    title: string;
    children: Snippet;
    action?: Snippet;
    /** Beside the title. */
    tabs?: Snippet;
    /** Gives the children all the rest of the screen, in place of the column. */
    fills?: boolean;
    /** Makes the column as wide as a desktop has room for. */
    wide?: boolean;
    onback?: () => void;
  }

  const {
    title,
    children,
    action,
    tabs,
    fills,
    wide,
    onback = () => router.back(),
  }: Props = $props();
  let heading: HTMLElement;
  $effect(() => heading.focus());
</script>

<div class={["page", { fills, wide }]}>
  <header class="on-dark">
    <div class="title">
      <button class="icon-button" aria-label={t("back")} onclick={onback}>
        <Icon name="back" />
      </button>
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
      {#if tabs}<div class="tabs">{@render tabs()}</div>{/if}
    </div>
    <div class="band"></div>
  </header>
  <main>{@render children()}</main>
  {#if action}
    <footer>{@render action()}</footer>
  {/if}
</div>

<style>
  :global(html):has(.page) {
    scroll-padding: 5em;
  }

  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
  }

  .wide {
    --page-width: 72em;
    font-size: clamp(1em, min(1.25vw, 2dvh), 1.25em);
  }

  header {
    position: sticky;
    top: 0;
    z-index: 2;
    padding-top: env(safe-area-inset-top);
    background: var(--sindoor-deep);
  }

  .title,
  main {
    width: 100%;
    max-width: var(--page-width);
    margin: 0 auto;
  }

  .title {
    display: flex;
    align-items: center;
    padding: 0.125em 0.25em;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5em;
    align-content: start;
    padding: var(--gutter) var(--gutter) 2em;
  }

  .tabs {
    flex: 0 0 min(17em, 55%);
    margin-left: auto;
  }

  h1:has(+ .tabs) {
    padding-right: 0.25em;
    font-size: clamp(1em, 4.5vw, var(--text-title));
    line-height: 1.1;
  }

  .fills {
    grid-template-rows: auto minmax(0, 1fr);
    height: 100dvh;
    min-height: 19em;
  }

  .fills main {
    display: block;
    max-width: none;
    padding: 0;
  }

  .fills .band {
    display: none;
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 22em);
    justify-content: center;
    padding: var(--gap) var(--gutter) max(0.75em, env(safe-area-inset-bottom));
    border-top: 1px solid var(--paper-line);
    background: var(--paper);
    font-size: 1.125em;
  }

  @media (max-height: 26em) {
    header {
      position: static;
    }

    .band {
      height: 0.5em;
    }

    .wide main {
      gap: var(--gutter);
      padding-top: var(--gap);
    }

    footer {
      font-size: 1em;
    }
  }
</style>
