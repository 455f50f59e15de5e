<!-- Everybody, best first. Until there is a result it is only a list of names. -->
<script lang="ts">
  import type { EventView } from "../../../generated/protocol";
  import { number, t } from "../../text";
  import { entrantName, hasResults, lineOf } from "./words";

  const SHOWN = 12;

  const { event, onchoose }: { event: EventView; onchoose: (entrant: number) => void } = $props();
  const isRanked = $derived(hasResults(event));
  const title = $derived(t(isRanked ? "event-standings" : "event-entrants"));

  let showsAll = $state(false);
  const lines = $derived(
    event.standings.filter(
      (line, at) => showsAll || at < SHOWN || line.entrant === event.you?.entrant,
    ),
  );
</script>

{#if event.standings.length}
  <section class="stack">
    <table class="panel" aria-label={title}>
      <thead>
        <tr>
          {#if isRanked}<th class="rank">
              <span class="spoken">{t("event-column.rank")}</span>
            </th>{/if}
          <th class="name">{title}</th>
          {#if isRanked}
            <th>{t("event-column.points")}</th>
            <th>{t("event-column.score")}</th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each lines as line (line.entrant)}
          {const partner = $derived(lineOf(event, line.partner))}
          {const notes = $derived([
            partner && t("event-note.partner", { name: partner.name }),
            line.final !== null && t("event-note.final", { score: number(line.final) }),
            !line.is_in && event.phase !== "over" && t("event-note.out"),
          ])}
          <tr class={{ own: line.entrant === event.you?.entrant }}>
            {#if isRanked}<td class="rank">{number(line.rank)}</td>{/if}
            <th class="name" scope="row">
              <button onclick={() => onchoose(line.entrant)}>
                <bdi>{entrantName(line)}</bdi>
                <span class="soft">{notes.filter(Boolean).join(" · ")}</span>
              </button>
            </th>
            {#if isRanked}
              <td class="points">{number(line.points)}</td>
              <td class="soft">{number(line.score)}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if lines.length < event.standings.length}
      <button class="button" onclick={() => (showsAll = true)}>
        {t("open-tables.all", { count: event.standings.length })}
      </button>
    {/if}
    {#if isRanked}<p class="soft">{t("event-points")} {t("event-points.ties")}</p>{/if}
  </section>
{/if}

<style>
  table {
    width: 100%;
    overflow: hidden;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0 0.625rem;
    text-align: end;
  }

  thead th {
    padding-block: 0.4em 0.3em;
    color: var(--ink-soft);
    font-size: var(--text-small);
  }

  tbody tr > * {
    border-top: 1px solid var(--paper-line);
  }

  .rank {
    position: relative;
    padding-right: 0;
  }

  .name {
    width: 100%;
    text-align: start;
  }

  button {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: var(--target);
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
  }

  bdi {
    justify-self: start;
  }

  button .soft {
    font-weight: 500;
  }

  .points {
    font-size: var(--text-large);
    font-weight: 700;
  }

  .own {
    background: var(--marigold-pale);
  }
</style>
