<!-- A match with friends: the table screen on the server's host, and what company adds to it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { RoomView, TableView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { personName } from "../../table/places";
  import RatingNote from "../profile/RatingNote.svelte";
  import { afterwards } from "../review/afterwards";
  import TableScreen from "../../table/TableScreen.svelte";
  import Tool from "../../table/Tool.svelte";
  import { list, t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { router } from "../../ui/router.svelte";
  import Countdown from "./Countdown.svelte";
  import Fairness from "./Fairness.svelte";
  import Invitation from "./Invitation.svelte";
  import SeatSigns from "./SeatSigns.svelte";
  import TableSheet from "./TableSheet.svelte";
  import TalkSheet from "./TalkSheet.svelte";
  import Tally from "./Tally.svelte";
  import type { EventLink, Visit } from "./visit.svelte";
  import Watching from "./Watching.svelte";
  import type { Testimony } from "./witness";

  interface Props {
    visit: Visit;
    room: RoomView;
    event: EventLink | undefined;
    onagain: (wasPlaying: boolean) => void;
  }

  const { visit, room, event, onagain }: Props = $props();
  const connection = untrack(() => visit.connection());
  const id = untrack(() => visit.update?.view.id);

  /** Of this match, which stays on screen when another player has asked for the next. */
  let testimony = $state.raw<Testimony>();
  $effect.pre(() => {
    if (visit.testimony?.match === id) testimony = visit.testimony;
  });

  const latest = $derived(visit.update?.view);

  const isOver = $derived(latest?.id !== id || latest?.phase === "over");
  let isWatched = $state(false);
  $effect.pre(() => {
    if (latest?.id === id) isWatched = latest?.seat === null;
  });
  const keen = $derived(
    room.people.flatMap((each, seat) =>
      each?.undecided === false ? personName(each.name, seat) : [],
    ),
  );

  let sheet = $state<"table" | "talk" | "invite">();
  const close = () => (sheet = undefined);

  // A sheet would hide the strip that tells of these.
  const news = $derived(`${visit.online} ${room.seat} ${visit.isHost && room.requests.length}`);
  $effect(() => void (news && close()));
</script>

{#snippet seat(view: TableView, seat: number)}
  <SeatSigns {visit} {room} {view} {seat} />
{/snippet}

{#snippet hand(view: TableView)}
  {#if room.seat === null}<Watching {visit} {room} {view} />{/if}
{/snippet}

{#snippet menu()}
  <button
    class="icon-button"
    aria-label={t("table-menu")}
    title={t("table-menu")}
    onclick={() => (sheet = "table")}
  >
    <Icon name="people" />
  </button>
{/snippet}

{#snippet tools()}
  {#if room.seat !== null}
    <Tool icon="talk" label={t("talk")} enabled onclick={() => (sheet = "talk")} />
  {/if}
{/snippet}

{#snippet results(view: TableView)}
  <div class="note">
    {#if view.phase === "over" && room.kind === "open" && view.seat !== null}
      <RatingNote match={view.id} />
    {/if}
    {#if testimony}<Fairness {testimony} deal={view.deal} />{/if}
    {#if view.phase === "over" && room.matches > 1}<Tally {room} />{/if}
    <div class="rematch" role="status">
      {#if room.started && room.match !== id}
        <p>{t("seat-gone.started")}</p>
      {:else if !room.started && keen.length}
        <p>{t("rematch-asked", { names: list(keen), count: keen.length })}</p>
      {/if}
    </div>
    {#if !room.started && room.starts_at !== null}
      <p class="soft"><Countdown {visit} until={room.starts_at} code="starts-in" /></p>
    {/if}
    {#if view.deadline}
      <p class="soft"><Countdown {visit} until={view.deadline} code="deals-in" /></p>
    {/if}
  </div>
{/snippet}

{#snippet resultTools(view: TableView)}
  {#if room.seat !== null}
    <button class="button" onclick={() => (sheet = "talk")}><Icon name="talk" />{t("talk")}</button>
  {/if}
  {#if room.seat !== null && view.phase === "over" && !room.event}
    <button class="button" onclick={() => (sheet = "invite")}>
      <Icon name="people" />{t("invite.short")}
    </button>
    <button class="button" onclick={() => visit.leave(() => router.home())}>
      <Icon name="close" />{t("leave.short")}
    </button>
  {/if}
{/snippet}

<!-- In place of Play again, at an event's table and for somebody who has only watched. -->
{#snippet onward(view: TableView)}
  {#if room.event}
    <button class="button primary" onclick={event?.onback ?? (() => router.home())}>
      {event?.label ?? t("home")}
    </button>
  {:else}
    <button class="button primary" onclick={() => onagain(view.seat !== null)}>
      {t("to-lobby")}
    </button>
  {/if}
{/snippet}

<TableScreen
  {connection}
  {afterwards}
  warning={testimony?.fault && t("unfair")}
  onagain={(view) => onagain(view.seat !== null)}
  extras={{
    seat,
    hand,
    menu,
    tools,
    results,
    resultTools,
    company: true,
    onback: event?.onback,
    onward: isOver && (room.event || isWatched) ? onward : undefined,
  }}
>
  {#snippet waiting()}<Curtain title={t("connecting")} />{/snippet}
</TableScreen>
<!-- A seat is one picture to a screen reader, so what is drawn over it is also put in words. -->
<div class="spoken">
  <div aria-live="polite">
    {#each room.people as person, seat (seat)}
      {const [name, saying] = $derived([personName(person?.name, seat), visit.said[seat]] as const)}
      {#if saying}<p>{t("said", { name, saying: t(`saying.${saying}`) })}</p>{/if}
      {#if person && !person.present}<p>{t("is-away", { name })}</p>{/if}
    {/each}
  </div>
  {#if latest?.deadline && latest.legal.length}
    <Countdown {visit} until={latest.deadline} code="seconds-left" />
  {/if}
</div>
{#if sheet === "table"}
  <TableSheet {visit} {room} onclose={close} />
{:else if sheet === "talk"}
  <TalkSheet {visit} onclose={close} />
{:else if sheet === "invite"}
  <Dialog title={t("invite.short")} onclose={close}><Invitation {visit} /></Dialog>
{/if}

<style>
  .note {
    margin-bottom: 0.6em;
    font-size: 0.89em;
    line-height: 1.15;
    text-align: center;
  }

  .rematch {
    color: var(--red-ink);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
