<!-- One table, from the first connection: its lobby, its match, or why there is neither. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Lobby from "./Lobby.svelte";
  import Match from "./Match.svelte";
  import Strip from "./Strip.svelte";
  import TurnedAway from "./TurnedAway.svelte";
  import { Visit } from "./visit.svelte";

  const props: { code: string } = $props();
  const visit = new Visit(untrack(() => props.code));
  onDestroy(() => visit.close());

  const { room, update } = $derived(visit);

  /** The finished match whose result has been read. Another's rematch does not hurry anybody. */
  let left = $state<string>();
  const match = $derived.by(() => {
    const view = update?.view;
    if (!view || view.id === left) return undefined;
    return view.id === room?.match || view.phase === "over" ? view.id : undefined;
  });

  function again(): void {
    if (room?.seat !== null && room?.started) visit.do({ type: "rematch" });
    left = match;
  }

  let hash = $state(location.hash);
  $effect(() => {
    const key = /^#seat=(.*)/.exec(hash)?.[1];
    if (key === undefined || !room) return;
    history.replaceState(history.state, "", location.pathname);
    hash = "";
    if (room.seat === null) untrack(() => visit.do({ type: "claim", key }));
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

{#if visit.turnedAway}
  <TurnedAway reason={visit.turnedAway} />
{:else if !room}
  <Curtain title={t("connecting")}>
    <p class="late">{t(visit.stalled ? "stalled" : "connecting.detail")}</p>
  </Curtain>
{:else}
  {#if match}
    {#key match}<Match {visit} {room} onagain={again} />{/key}
  {:else}
    <Lobby {visit} {room} />
  {/if}
  <Strip {visit} {room} />
{/if}

<style>
  .late {
    animation: appear 0.4s 4s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
