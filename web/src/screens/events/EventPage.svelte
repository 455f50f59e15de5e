<!-- An event between its tables: how far it has come, the standings, and the one thing to do. -->
<script lang="ts">
  import { EVENT_KEPT_DAYS, type EventView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { eventResults } from "../../hosts/server/events";
  import RulesInForce from "../../table/RulesInForce.svelte";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import { download } from "../../ui/files";
  import Page from "../../ui/Page.svelte";
  import Row from "../../ui/Row.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import Talk from "../online/talk/Talk.svelte";
  import type { Attendance } from "./attendance.svelte";
  import EntrantSheet from "./EntrantSheet.svelte";
  import EventInvitation from "./EventInvitation.svelte";
  import NextStep from "./NextStep.svelte";
  import Organising from "./Organising.svelte";
  import Partner from "./Partner.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import { hasResults, lineOf, outline, stage, titleOf } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    ontable: (code: string) => void;
    onbig: () => void;
  }

  const { attendance, event, ontable, onbig }: Props = $props();
  const { you, phase } = $derived(event);
  const hasPairs = $derived(event.rules.values.teams === "partners");
  const organiser = $derived(event.organiser && t("event-organiser", { name: event.organiser }));
  const invitesFirst = $derived(phase === "entering" && you?.organises);

  let sheet = $state<"rules" | "invite" | "talk">();
  const said = $derived(attendance.conversation.lines.at(-1));
  let chosen = $state<number>();
  const entrant = $derived(lineOf(event, chosen));

  async function save(): Promise<void> {
    try {
      const content = new Blob([await eventResults(event.code)], { type: "text/csv" });
      await download(`hukum-event-${event.code}.csv`, content);
    } catch (error) {
      attendance.refusal = (error as Error).message;
    }
  }
</script>

<Page title={titleOf(event)} wide>
  <div class="columns">
    <div class="stack">
      <section class={["stage", { won: phase === "over" && hasResults(event) }]}>
        <h2 aria-live="polite">{stage(event)}</h2>
        <p class="soft">{[outline(event), organiser].filter(Boolean).join(" · ")}</p>
      </section>
      {#if invitesFirst}<EventInvitation {attendance} />{/if}
      {#if hasPairs && you?.is_in && !you.table && phase !== "over" && !event.is_final}
        <Partner {attendance} {event} {you} />
      {/if}
      {#if you}
        <Row title={t("talk")} onclick={() => (sheet = "talk")}>
          {#if said}<bdi class="soft said">{said.name}: {said.text}</bdi>{/if}
        </Row>
      {/if}
      <Standings {event} onchoose={(number) => (chosen = number)} />
    </div>

    <div class="stack">
      {#if phase === "playing"}<Tables {attendance} {event} {ontable} />{/if}
      <section class="stack">
        {#if hasResults(event)}
          <button class="button" onclick={save}><Icon name="download" />{t("event-csv")}</button>
        {/if}
        {#if !invitesFirst && !event.barred}
          <Row title={t("event-invite")} onclick={() => (sheet = "invite")} />
        {/if}
        <Row title={t("event-big")} detail={t("event-big.detail")} onclick={onbig} />
        <Row title={t("event-how")} onclick={() => (sheet = "rules")} />
        {#if you?.is_in && phase !== "over"}
          <SureButton code="event-leave" onsure={() => attendance.do({ type: "withdraw" })} />
        {/if}
      </section>
      {#if you?.organises && phase !== "over"}<Organising {attendance} {event} {you} />{/if}
    </div>
  </div>

  {#snippet action()}<NextStep {attendance} {event} {ontable} />{/snippet}
</Page>

{#if entrant}
  <EntrantSheet {attendance} {event} {entrant} onclose={() => (chosen = undefined)} />
{:else if sheet === "talk"}
  <Dialog title={t("talk")} onclose={() => (sheet = undefined)}>
    <Talk
      lines={attendance.conversation.lines}
      onwrite={(text) => attendance.ask({ type: "write", text })}
    />
  </Dialog>
{:else if sheet === "invite"}
  <Dialog title={t("event-invite")} onclose={() => (sheet = undefined)}>
    <EventInvitation {attendance} />
  </Dialog>
{:else if sheet === "rules"}
  <Dialog title={t("event-how")} onclose={() => (sheet = undefined)}>
    <div class="stack">
      <p>{t("event-how.seats")}</p>
      <p>{t("event-points")} {t("event-points.ties")}</p>
      {#if event.plan.final}
        <p>{t("event-how.final")} {hasPairs ? t("event-how.pairs") : ""}</p>
      {/if}
      <p>{t("event-how.late")}</p>
      <p>{t("event-how.gone")}</p>
      <p>{t("event-how.kept", { days: EVENT_KEPT_DAYS })}</p>
      <div><RulesInForce rules={event.rules} /></div>
    </div>
  </Dialog>
{/if}

<style>
  .stage {
    overflow-wrap: anywhere;
  }

  .columns {
    --column: 22em;
    --column-gap: 1.5em;
  }

  .columns > .stack {
    gap: var(--gutter);
  }

  /* One line, so that talk never moves what is under it. */
  .said {
    max-width: 60%;
    overflow: clip;
    text-overflow: ellipsis;
  }

  .won {
    padding: 0.75em;
    border: 2px solid var(--marigold-deep);
    border-radius: var(--radius);
    background: var(--marigold-pale);
    text-align: center;
  }
</style>
