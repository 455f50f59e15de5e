<!-- The one or two faces of a side. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import Face from "../art/Face.svelte";

  const { view, seats }: { view: TableView; seats: number[] } = $props();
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
