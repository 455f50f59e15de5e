<!-- The tables that are still playing. The organiser can have bots finish one. -->
<script lang="ts">
  import type { EventTableView, EventView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { list, t } from "../../text";
  import SureButton from "../../ui/SureButton.svelte";
  import type { Attendance } from "./attendance.svelte";
  import { entrantName, lineOf } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    ontable: (code: string) => void;
  }

  const { attendance, event, ontable }: Props = $props();
  const people = ({ seats }: EventTableView) =>
    list(seats.filter((each) => each !== null).map((each) => entrantName(lineOf(event, each))));

  let hurried = $state<string[]>([]);

  function hurry(code: string): void {
    attendance.do({ type: "hurry", code });
    hurried.push(code);
  }
</script>

<section class="stack">
  <h3>{t("event-tables")}</h3>
  <ul class="panel rows">
    {#each event.tables as table, at (table.code)}
      {#if !table.is_over}
        {const name = $derived(t("event-table", { number: at + 1 }))}
        <li aria-label={name}>
          <button class="row" onclick={() => ontable(table.code)}>
            <span class="words"><b>{name}</b><span class="soft">{people(table)}</span></span>
            <Icon name="eye" /><span class="spoken">{t("event-table.watch")}</span>
          </button>
          {#if hurried.includes(table.code) && !attendance.refusal}
            <p class="soft more" role="status">{t("event-hurry.done")}</p>
          {:else if event.you?.organises}
            <div class="more">
              <SureButton code="event-hurry" onsure={() => hurry(table.code)} />
            </div>
          {/if}
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  .row {
    position: relative;
    padding-right: 0.75em;
  }

  .more {
    padding: 0 0.625rem 0.625rem;
    font-size: var(--text-small);
  }
</style>
