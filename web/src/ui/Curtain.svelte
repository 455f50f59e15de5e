<!-- A whole screen with one thing to say: loading, or why there is no table. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../art/Icon.svelte";
  import { router } from "./router.svelte";
  import { t } from "../text";

  interface Props {
    title: string;
    alert?: boolean;
    children?: Snippet;
  }

  const { title, alert = false, children }: Props = $props();
</script>

<main class="on-dark">
  <button class="icon-button" aria-label={t("home")} onclick={() => router.home()}>
    <Icon name="home" />
  </button>
  <div role={alert ? "alert" : "status"}>
    <svg aria-hidden="true"><use href="#suit-S" /></svg>
    <h1>{title}</h1>
    {@render children?.()}
  </div>
</main>

<style>
  main {
    --control-line: var(--on-dark-soft);
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    overflow: auto;
    background: url("../art/mandala.svg") center / min(130vmin, 44em) no-repeat var(--night);
  }

  .icon-button {
    position: absolute;
    top: max(0.125em, env(safe-area-inset-top));
    left: max(0.25em, env(safe-area-inset-left));
  }

  div {
    display: grid;
    gap: var(--gutter);
    justify-items: center;
    max-width: 24em;
    margin: auto;
    padding: var(--gutter);
    text-align: center;
    overflow-wrap: anywhere;
  }

  svg {
    width: 3.5em;
    height: 3.5em;
    fill: var(--marigold);
  }
</style>
