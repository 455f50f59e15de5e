<!-- What a seat says. It keeps clear of the header and the seat's stamp, and lies under the cards. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Place } from "./places";

  const { place, children }: { place: Place; children: Snippet } = $props();
</script>

<p class={["bubble", place]} data-fleeting>{@render children()}</p>

<style>
  p {
    position: absolute;
    z-index: 1;
    width: max-content;
    max-width: 8em;
    padding: 0.5em 0.7em 0.35em;
    border-radius: 1em;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: max(13px, 0.875em);
    font-weight: 700;
    line-height: 1.15;
    text-align: start;
    animation: speak 0.2s var(--ease);
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .top {
    top: calc(100% + 0.3em);
    left: calc(50% + 3.2em);
    border-top-left-radius: 0.15em;
    transform-origin: top left;
  }

  .bottom {
    bottom: calc(100% + 0.3em);
    left: var(--own-out, 1.5em);
    z-index: 3;
    border-bottom-left-radius: 0.15em;
    transform-origin: bottom left;
  }

  .left {
    top: var(--side-top, calc(100% + 0.4em));
    left: var(--side-out, 0);
    border-top-left-radius: 0.15em;
    transform-origin: top left;
  }

  .right {
    top: var(--side-top, calc(100% + 0.4em));
    right: var(--side-out, 0);
    border-top-right-radius: 0.15em;
    transform-origin: top right;
  }

  @media (orientation: landscape) {
    p {
      --side-top: 3.2em;
      --side-out: calc(100% + 0.3em);
      --own-out: 5.75em;
    }
  }

  :global(.bidding) p {
    z-index: 4;
  }

  :global([data-left-handed]) .bottom {
    right: var(--own-out, 1.5em);
    left: auto;
  }

  @keyframes speak {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
