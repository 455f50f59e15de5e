<!-- One table, from the first connection: its lobby, its match, or why there is neither. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { showFaces } from "../../art/faces";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import { router } from "../../ui/router.svelte";
  import Lobby from "./Lobby.svelte";
  import Match from "./Match.svelte";
  import Strip from "./Strip.svelte";
  import TurnedAway from "./TurnedAway.svelte";
  import { Visit, type EventLink } from "./visit.svelte";

  const props: { code: string; event?: EventLink } = $props();
  const visit = new Visit(untrack(() => props.code));
  onDestroy(() => visit.close());

  const { room, update } = $derived(visit);
  showFaces((seat) => room?.people[seat]?.face);

  /** The finished match on screen. Nobody else's rematch hurries its reader away. */
  let held = $state<string>();
  /** The finished match whose result has been read, or that ended before this watcher came. */
  let left = $state<string>();
  let isFirstView = true;
  $effect.pre(() => {
    const view = update?.view;
    if (!view) return;
    untrack(() => {
      if (view.phase === "over" && isFirstView && view.seat === null && !room?.event)
        left = view.id;
      if (view.phase === "over" && view.id !== left) held ??= view.id;
      if (view.id !== held && view.seat !== null) held = undefined;
      isFirstView = false;
    });
  });
  const playing = $derived(update?.view.id === room?.match ? room?.match : undefined);
  const match = $derived(held ?? (playing === left ? undefined : playing));

  function again(wasPlaying: boolean): void {
    if (room?.seat !== null) visit.do({ type: "rematch" });
    else if (wasPlaying) visit.takeSeat();
    [left, held] = [held, undefined];
  }

  // Once, so that two browsers of one player do not take the seat from each other for ever.
  let hasSat = false;
  $effect(() => {
    if (room?.event && visit.isAwaited && !hasSat) untrack(() => visit.takeSeat());
    hasSat ||= !!room && (room.seat !== null || visit.isAwaited);
  });

  $effect(() => void (room?.event && !props.event && router.goToEvent(room.event)));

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
    {#key match}<Match {visit} {room} event={props.event} onagain={again} />{/key}
  {:else}
    <Lobby {visit} {room} event={props.event} />
  {/if}
  <Strip {visit} {room} isAtTable={!!match && !held} />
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
