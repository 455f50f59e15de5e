<!-- One event, from the first connection. It leads each player to their table, and back. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Visiting from "../online/Visiting.svelte";
  import { Attendance } from "./attendance.svelte";
  import BigScreen from "./BigScreen.svelte";
  import EventPage from "./EventPage.svelte";
  import NoEvent from "./NoEvent.svelte";

  const BIG_SCREEN = "#screen";

  const props: { code: string } = $props();
  const attendance = new Attendance(untrack(() => props.code));
  onDestroy(() => attendance.close());
  const { event } = $derived(attendance);

  let isBig = $state(location.hash === BIG_SCREEN);
  /** The code of the table on screen. A finished one stays until its result has been read. */
  let table = $state<string>();

  // A big screen may belong to someone who plays on their phone, and must not take their seat.
  const own = $derived(isBig ? undefined : event?.you?.table);
  $effect.pre(() => {
    if (own) table = own;
  });

  // A table that no longer counts is left: its round was called off, or another has begun.
  const counts = $derived(event?.tables.some(({ code }) => code === table));
  $effect(() => attendance.follow(!counts));

  function showBig(show: boolean): void {
    history.replaceState(history.state, "", location.pathname + (show ? BIG_SCREEN : ""));
    isBig = show;
  }
</script>

<svelte:window onhashchange={() => (isBig = location.hash === BIG_SCREEN)} />

{#if attendance.turnedAway}
  <NoEvent reason={attendance.turnedAway} />
{:else if !event}
  <Curtain title={t("connecting")} />
{:else if isBig}
  <BigScreen {attendance} {event} onclose={() => showBig(false)} />
{:else if table && counts}
  {#key table}
    <Visiting
      code={table}
      event={{ label: t("event-standings"), onback: () => (table = undefined) }}
    />
  {/key}
{:else}
  <EventPage {attendance} {event} ontable={(code) => (table = code)} onbig={() => showBig(true)} />
{/if}
