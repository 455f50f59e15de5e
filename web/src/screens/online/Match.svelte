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
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Countdown from "./Countdown.svelte";
  import Fairness from "./Fairness.svelte";
  import SeatSigns from "./SeatSigns.svelte";
  import TableSheet from "./TableSheet.svelte";
  import TalkSheet from "./TalkSheet.svelte";
  import type { Visit } from "./visit.svelte";
  import Watching from "./Watching.svelte";
  import type { Testimony } from "./witness";

  const { visit, room, onagain }: { visit: Visit; room: RoomView; onagain: () => void } = $props();
  const connection = untrack(() => visit.connection());
  const id = untrack(() => visit.update?.view.id);

  /** Of this match, which stays on screen when another player has asked for the next. */
  let testimony = $state.raw<Testimony>();
  $effect.pre(() => {
    if (visit.testimony?.match === id) testimony = visit.testimony;
  });

  const latest = $derived(visit.update?.view);

  let sheet = $state<"table" | "talk">();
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
    {#if !room.started}<p class="soft" role="status">{t("rematch-waits")}</p>{/if}
    {#if view.deadline}
      <p class="soft"><Countdown {visit} until={view.deadline} code="deals-in" /></p>
    {/if}
  </div>
{/snippet}

<TableScreen
  {connection}
  {afterwards}
  warning={testimony?.fault && t("unfair")}
  {onagain}
  extras={{ seat, hand, menu, tools, results, company: true }}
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
{/if}

<style>
  .note {
    margin-bottom: 0.6em;
    font-size: 0.89em;
    line-height: 1.15;
    text-align: center;
  }
</style>
