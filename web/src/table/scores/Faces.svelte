<!-- The one or two faces of a side, ringed in a partnership's colour. -->
<script lang="ts">
  import Face from "../../art/Face.svelte";
  import type { Company } from "../places";
  import { teamOf } from "./standing";

  interface Props {
    view: Company;
    seats: number[];
    crowned?: boolean;
  }

  const { view, seats, crowned = false }: Props = $props();
  const team = $derived(teamOf(view, seats));
</script>

<span style:--ring={team ? `var(--team-ink-${team})` : undefined} class={{ crowned }}>
  {#each view.seats as player, seat (seat)}
    {#if seats.includes(seat)}<Face {seat} {player} />{/if}
  {/each}
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    flex: none;
  }

  span > :global(*) {
    box-shadow: 0 0 0 calc(var(--face) / 16) var(--ring, transparent);
  }

  span > :global(* + *) {
    margin-left: calc(var(--face) / -4);
  }

  .crowned::after {
    position: absolute;
    top: calc(var(--face) * -0.3);
    left: calc(50% - var(--face) * 0.3);
    width: calc(var(--face) * 0.6);
    height: calc(var(--face) * 0.45);
    background: url("../../art/crown.svg") center / contain no-repeat;
    content: "";
  }
</style>
