<!-- A corner of the table: the suit led, or whether spades are broken. -->
<script lang="ts">
  import type { Suit } from "../../generated/protocol";
  import SuitIcon from "../art/SuitIcon.svelte";

  const { suit, text, off = false }: { suit: Suit; text: string; off?: boolean } = $props();
</script>

<p class={{ off }}>
  <span><SuitIcon {suit} /></span>
  {text}
</p>

<style>
  p {
    display: flex;
    flex-direction: var(--flow, row);
    gap: 0.2em 0.4em;
    align-items: center;
    font-size: max(12px, 0.75em);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }

  span {
    display: grid;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--paper);
    font-size: 1.3em;
  }

  .off {
    color: var(--on-dark-soft);
  }

  .off span {
    opacity: 0.45;
  }
</style>
