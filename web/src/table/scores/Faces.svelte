<!-- The one or two faces of a side. -->
<script lang="ts">
  import Face from "../../art/Face.svelte";
  import type { Company } from "../places";

  const { view, seats }: { view: Company; seats: number[] } = $props();
</script>

<span>
  {#each view.seats as player, seat (seat)}
    {#if seats.includes(seat)}<Face {seat} {player} />{/if}
  {/each}
</span>

<style>
  span {
    display: inline-flex;
  }

  span > :global(* + *) {
    margin-left: -0.6em;
  }
</style>
