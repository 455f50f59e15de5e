<!-- Text in which the cards stand out, in their suits' colours. -->
<script lang="ts">
  import { splitAtCards, SYMBOLS } from "../../text";

  const { text }: { text: string } = $props();
  const suitIn = (part: string) =>
    Object.entries(SYMBOLS).find(([, s]) => part.endsWith(s))?.[0] ?? "S";
</script>

{#each splitAtCards(text) as part, at (at)}
  {#if at % 2}<b style:color="var(--suit-ink-{suitIn(part)})">{part}</b>{:else}{part}{/if}
{/each}

<style>
  b {
    font-weight: 800;
    white-space: nowrap;
  }
</style>
