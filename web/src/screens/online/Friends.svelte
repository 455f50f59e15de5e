<!-- All that is played through a server. It is loaded only when it is asked for. -->
<script lang="ts">
  import { readCode } from "../../hosts/server/api";
  import { prepareForOutage } from "../../hosts/server/outage";
  import FindTable from "./FindTable.svelte";
  import TurnedAway from "./TurnedAway.svelte";
  import Visiting from "./Visiting.svelte";
  import "./friends.css";

  const props: { code: string | undefined } = $props();
  const code = $derived(props.code && readCode(props.code));
  $effect(() => void (code && prepareForOutage("t/")));
</script>

{#if code}
  {#key code}<Visiting {code} />{/key}
{:else if props.code}
  <TurnedAway reason="refused-no-table" />
{:else}
  <FindTable />
{/if}
