<!-- For a television or a projector: every name at once, as large as the screen allows. -->
<script lang="ts">
  import type { EventView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { spokenEventCode } from "../../hosts/server/events";
  import { number, t } from "../../text";
  import QrCode from "../online/QrCode.svelte";
  import type { Attendance } from "./attendance.svelte";
  import { entrantName, hasResults, lineOf, outline, stage, tablesLeft, titleOf } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    onclose: () => void;
  }

  const { attendance, event, onclose }: Props = $props();
  const { standings, phase } = $derived(event);
  const isRanked = $derived(hasResults(event));
  const invites = $derived(phase === "entering" && !event.barred);
  const columns = $derived(1 + [10, 24, 42].filter((most) => standings.length > most).length);
  const rows = $derived(Math.max(6, Math.ceil(standings.length / columns)));
  const playing = $derived(event.tables.flatMap((table) => (table.is_over ? [] : table.seats)));

  /** A laptop that drives a projector would dim with nobody touching it. Not every browser can. */
  function stayAwake(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  }
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  $effect(() => {
    stayAwake();
    return () => void lock?.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={stayAwake} />

<main
  class={["on-dark", { invites, ranked: isRanked }]}
  style:--columns={columns}
  style:--rows={rows}
>
  <header>
    <h1>{titleOf(event)}</h1>
    <p role="status">{attendance.online ? stage(event) : t("event-offline")}</p>
    <button class="icon-button" aria-label={t("close")} onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  <div class="band"></div>
  <div class="body">
    {#if invites}
      <aside>
        <QrCode text={attendance.link} label={t("event-invite.qr")} />
        <b>{spokenEventCode(event.code)}</b>
        <span>{attendance.link.replace(/^https?:\/\//, "")}</span>
      </aside>
    {/if}
    <ol aria-label={t(isRanked ? "event-standings" : "event-entrants")}>
      {#each standings as line (line.entrant)}
        <li class={{ first: isRanked && line.rank === 1, out: !line.is_in && phase !== "over" }}>
          {#if isRanked}<span class="rank">{number(line.rank)}</span>{/if}
          <bdi>{entrantName(line)}</bdi>
          {#if playing.includes(line.entrant)}
            <span class="playing" role="img" aria-label={t("event-tables")}></span>
          {/if}
          {#if line.final !== null}
            <span class="score">{t("event-note.final", { score: number(line.final) })}</span>
          {:else if line.partner !== null && columns === 1 && !isRanked}
            {const name = $derived(entrantName(lineOf(event, line.partner)))}
            <bdi class="score">{t("event-note.partner", { name })}</bdi>
          {/if}
          {#if isRanked}
            <b>{number(line.points)}</b><span class="score total">{number(line.score)}</span>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
  <footer>
    {#if isRanked}
      <span>
        <em>{t("event-column.points")}</em> · {t("event-column.score")}:
        {t(event.is_final ? "event-points.final" : "event-points.ties")}
      </span>
    {:else}
      <span>{outline(event)}</span>
    {/if}
    {#if !invites && !event.barred && phase !== "over"}
      <span>{t("event-invite.code")} <em>{spokenEventCode(event.code)}</em></span>
    {/if}
    {#if phase === "playing"}<b>
        <span class="playing"></span>
        {tablesLeft(event)}
      </b>{/if}
  </footer>
</main>

<style>
  main {
    /* A row is as high as the screen allows, and its type as large as a name leaves room for. */
    --row: calc(79dvh / var(--rows));
    --wide: 96vw;
    --type: min(var(--row) * 0.72, var(--wide) / var(--columns) / var(--letters, 8), 8dvh);
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    background: var(--night);
  }

  .ranked {
    --letters: 13.5;
  }

  .invites {
    --wide: 64vw;
  }

  header {
    display: flex;
    gap: 2vw;
    align-items: center;
    padding: 1dvh 1vw 0.5dvh 2vw;
    background: var(--sindoor-deep);
  }

  h1,
  header p {
    font-size: max(1rem, min(5.5dvh, 3.2vw));
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  header p {
    flex: 1;
    color: var(--marigold);
    font-weight: 700;
    text-align: end;
  }

  .body {
    display: flex;
    gap: 3vw;
    align-items: center;
    padding: 1dvh 2vw 0;
  }

  aside {
    --qr: min(28vw, 56dvh);
    display: grid;
    flex: none;
    justify-items: center;
    width: 28vw;
    font-size: max(0.75rem, 1.7vw);
    text-align: center;
    overflow-wrap: anywhere;
  }

  aside b {
    color: var(--marigold);
    font-size: 2.4em;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(var(--row), auto)) / repeat(
        var(--columns),
        minmax(0, 1fr)
      );
    column-gap: 1.5vw;
    max-width: calc(var(--columns) * 18em);
    margin: 0 auto;
    padding: 0;
    font-size: max(0.75rem, var(--type));
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.2;
  }

  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-inline: 0.15em;
    border-bottom: 1px solid var(--night-raised);
  }

  bdi {
    margin-right: auto;
    overflow: clip visible;
    min-width: 0;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .rank {
    flex: 0 0 1.2em;
    color: var(--on-dark-soft);
    text-align: end;
  }

  .score {
    color: var(--on-dark-soft);
    font-size: max(0.75rem, 0.62em);
    font-weight: 500;
    white-space: nowrap;
  }

  .total {
    flex: none;
    min-width: 2.5em;
    text-align: end;
  }

  bdi.score {
    margin-right: 0;
  }

  em {
    color: var(--marigold);
    font-style: normal;
    font-weight: 700;
  }

  li b {
    min-width: 1.6em;
    flex: none;
    color: var(--marigold);
    text-align: end;
  }

  .first {
    background: var(--night-raised);
    color: var(--marigold);
  }

  .out {
    color: var(--on-dark-soft);
    font-weight: 400;
  }

  .playing {
    display: inline-block;
    flex: none;
    width: 0.4em;
    height: 0.4em;
    border-radius: 50%;
    background: var(--leaf-bright);
    vertical-align: middle;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2vw;
    justify-content: space-between;
    padding: 1dvh 2vw;
    color: var(--on-dark-soft);
    font-size: max(0.75rem, min(2.8dvh, 1.5vw));
  }

  footer b {
    color: var(--leaf-bright);
  }

  /* A phone held upright has room for one column, which scrolls. */
  @media (max-width: 40em) and (orientation: portrait) {
    .body {
      flex-direction: column;
      align-items: stretch;
    }

    aside {
      --qr: 70vw;
      width: auto;
      font-size: 1rem;
    }

    ol {
      display: block;
      max-width: none;
      margin: 0;
      font-size: 1.25rem;
      line-height: 1.8;
    }
  }
</style>
