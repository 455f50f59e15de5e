<!-- The one thing that this person can do next at an event, or what they are waiting for. -->
<script lang="ts">
  import { FEWEST_ENTRANTS, type EventView } from "../../../generated/protocol";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import { router } from "../../ui/router.svelte";
  import NameField from "../setup/NameField.svelte";
  import type { Attendance } from "./attendance.svelte";
  import { lineOf, tablesLeft } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    ontable: (code: string) => void;
  }

  const { attendance, event, ontable }: Props = $props();
  const { you, phase, round, plan } = $derived(event);
  const isSittingOut = $derived(you && !you.is_in && lineOf(event, you.entrant));
  const missing = $derived(FEWEST_ENTRANTS - event.standings.length);
  const next = $derived(round < plan.rounds ? "next-round" : "final");

  /** For this event alone, since it may need an initial that the profile does not. */
  let name = $state(settings.name);

  function enter(submitted: Event): void {
    submitted.preventDefault();
    settings.name ||= name;
    void attendance.enter(name);
  }
</script>

{#if attendance.refusal || !attendance.online}
  <div role="alert"><Notice icon="warning" text={t(attendance.refusal ?? "event-offline")} /></div>
{/if}
{#if phase === "over"}
  <button class="button" onclick={() => router.home()}>{t("home")}</button>
{:else if you?.table}
  {const code = $derived(you.table)}
  <button class="button primary" onclick={() => ontable(code)}>{t("event-go")}</button>
{:else if !you && event.barred}
  <p role="status">{t(event.barred)}</p>
{:else if !you}
  <form class="enter" onsubmit={enter}>
    <NameField bind:name />
    <button class="button primary">{t("event-enter")}</button>
  </form>
{:else if isSittingOut && !event.is_final && !(you.organises && phase === "between")}
  <p class="soft" role="status">{t("event-sitting-out")}</p>
  <button class="button primary" onclick={() => attendance.do({ type: "enter", name: you.name })}>
    {t("event-sitting-out.action")}
  </button>
{:else if phase === "playing"}
  <p role="status">{tablesLeft(event)}</p>
{:else if !you.organises}
  <p role="status">{t(`event-wait.${phase}`, { name: event.organiser })}</p>
{:else if phase === "entering" && missing > 0}
  <p role="status">{t("event-wait.people", { count: missing })}</p>
{:else}
  <button class="button primary" onclick={() => attendance.do({ type: next, after: round })}>
    {t(`event-begin.${round ? next : "first"}`)}
  </button>
{/if}

<style>
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  p:not(.soft) {
    display: grid;
    place-content: center;
    min-height: var(--target);
    font-weight: 700;
    line-height: 1.1;
  }

  .enter {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap);
    align-items: end;
    font-size: 1rem;
  }
</style>
