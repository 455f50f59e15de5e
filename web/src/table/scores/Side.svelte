<!-- What a side is called: its player, or a partnership's word in its colour and then its players. -->
<script lang="ts">
  import { sideName, type Company } from "../places";
  import { teamName, teamOf } from "./standing";

  const { view, seats }: { view: Company; seats: number[] } = $props();
  const team = $derived(teamName(view, seats));
</script>

{#if team}<b style:color="var(--team-ink-{teamOf(view, seats)})">{team}</b>{/if}
<bdi class={{ soft: team }}>{sideName(view, seats)}</bdi>

<style>
  .soft {
    font-weight: 600;
  }
</style>
