<script lang="ts">
  import type { Suit } from "../../generated/protocol";

  const { suit }: { suit: Suit } = $props();
</script>

<svg aria-hidden="true" style:fill="var(--suit-{suit})"><use href="#suit-{suit}" /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
