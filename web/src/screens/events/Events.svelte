<!-- All of events. It is loaded only when it is asked for. -->
<script lang="ts">
  import "words:events";

  import { readEventCode } from "../../hosts/server/events";
  import { prepareForOutage } from "../../hosts/server/outage";
  import Attending from "./Attending.svelte";
  import NewEvent from "./NewEvent.svelte";
  import NoEvent from "./NoEvent.svelte";
  import "../online/friends.css";

  const props: { code: string | undefined } = $props();
  const code = $derived(props.code && readEventCode(props.code));
  $effect(() => void (code && prepareForOutage("e/")));
</script>

{#if code}
  {#key code}<Attending {code} />{/key}
{:else if props.code}
  <NoEvent reason="refused-no-event" />
{:else}
  <NewEvent />
{/if}
