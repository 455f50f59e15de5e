<!-- One entrant: their rounds, and what can be asked of them or done about them. -->
<script lang="ts">
  import type { EventView, StandingView } from "../../../generated/protocol";
  import { number, t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import PlayerActions from "../profile/PlayerActions.svelte";
  import type { Attendance } from "./attendance.svelte";
  import { entrantName } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    entrant: StandingView;
    onclose: () => void;
  }

  const { attendance, event, entrant, onclose }: Props = $props();
  const { you } = $derived(event);
  const isOther = $derived(entrant.entrant !== you?.entrant && event.phase !== "over");
  const isFree = $derived(entrant.is_in && entrant.partner === null && !event.is_final);

  function ask(type: "pair" | "remove"): void {
    attendance.do({ type, entrant: entrant.entrant });
    onclose();
  }
</script>

<Dialog title={entrantName(entrant)} {onclose}>
  <div class="stack">
    <dl>
      {#each entrant.rounds as points, round (round)}
        <dt>{t("event-round", { round: round + 1 })}</dt>
        <dd>{points === null ? "–" : number(points)}</dd>
      {/each}
      <dt><b>{t("event-column.points")}</b></dt>
      <dd><b>{number(entrant.points)}</b></dd>
    </dl>
    {#if isOther && isFree && you?.is_in && event.rules.values.teams === "partners"}
      <button class="button primary" onclick={() => ask("pair")}>{t("event-pair.ask")}</button>
    {/if}
    {#if entrant.profile && entrant.entrant !== you?.entrant}
      <div class="safety">
        <span class="soft">{t("player-actions", { name: entrantName(entrant) })}</span>
        <PlayerActions profile={entrant.profile} name={entrant.name} />
      </div>
    {/if}
    {#if isOther && you?.organises}
      <SureButton code="event-remove" onsure={() => ask("remove")} />
    {/if}
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25em;
  }

  .safety {
    display: flex;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  dd {
    text-align: end;
  }
</style>
