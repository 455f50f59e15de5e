<!-- A page: a title, a column that scrolls, and an action that stays put. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../art/Icon.svelte";
  import { router } from "../router.svelte";
  import { t } from "../text";

  interface Props {
    title: string;
    children: Snippet;
    action?: Snippet;
    onback?: () => void;
  }

  const { title, children, action, onback = () => router.back() }: Props = $props();
  let heading: HTMLElement;
  $effect(() => heading.focus());
</script>

<div class="page">
  <header class="on-dark">
    <div class="title">
      <button class="icon-button" aria-label={t("back")} onclick={onback}>
        <Icon name="back" />
      </button>
      <h1 bind:this={heading} tabindex="-1">{title}</h1>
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

    footer {
      font-size: 1em;
    }
  }
</style>
