<!-- An entry of a list, which opens when pressed. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../art/Icon.svelte";

  interface Props {
    title: string;
    detail?: string;
    done?: boolean;
    /** Without it, there is nothing to open. */
    onclick?: () => void;
    /** At the far end. */
    children?: Snippet;
  }

  const { title, detail, done = false, onclick, children }: Props = $props();
</script>

<button class={["panel", { done }]} {onclick} disabled={!onclick}>
  <span class="words">
    <b>{title}</b>
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  {@render children?.()}
  <Icon name={done ? "check" : "next"} />
</button>

<style>
  button {
    display: flex;
    gap: var(--gap);
    align-items: center;
    min-height: 3.25em;
    padding: 0.4em 0.5em 0.25em 0.75em;
    line-height: 1.15;
    text-align: start;
    white-space: nowrap;
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  button:disabled > :global(svg) {
    visibility: hidden;
  }

  .done :global(svg) {
    color: var(--green-ink);
  }
</style>
