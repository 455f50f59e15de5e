<!-- Every move of a deal: a column for each player, and a row for each round. -->
<script lang="ts">
  import type { DealOutline } from "../../../generated/protocol";
  import { moveLabel, shortLabel } from "../../table/coach/notes";
  import Worded from "../../table/coach/Worded.svelte";
  import { isReader, nameOf } from "../../table/places";
  import { number, t } from "../../text";
  import type { Cursor, Findings, Reviewed } from "./findings.svelte";
  import { rowsOf, SIGNS } from "./moments";

  interface Props {
    findings: Findings;
    outline: Reviewed;
    deal: DealOutline;
    current: number;
    onmove: (moment: Cursor) => void;
  }

  const { findings, outline, deal, current, onmove }: Props = $props();
  const rows = $derived(rowsOf(deal.moves));
  const seats = $derived([0, 1, 2, 3].map((after) => (outline.seat + after) % 4));
  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: "nearest" });
</script>

<div class="list" style:--rows={Math.max(...rows) + 2}>
  <div aria-hidden="true">
    <b></b>
    {#each deal.moves as { trick, trick_number }, move (move)}
      {#if trick.winner !== null}
        <small style:grid-row={(rows[move] ?? 0) + 2}>{number(trick_number)}</small>
      {/if}
    {/each}
  </div>
  {#each seats as seat (seat)}
    {const name = $derived(nameOf(outline, seat))}
    {const isOwn = $derived(isReader(outline, seat))}
    <div role="group" aria-label={isOwn ? t("review-own") : t("review-theirs.moves", { name })}>
      <b><bdi>{name}</bdi></b>
      {#each deal.moves as made, move (move)}
        {#if made.seat === seat}
          {const moment = $derived({ deal: deal.number, move })}
          {const grade = $derived(findings.on(moment)?.grade)}
          {const said = $derived(`${isOwn ? "" : `${name}, `}${moveLabel(made.move)}`)}
          {const won = $derived(
            deal.moves[rows.lastIndexOf(rows[move] ?? 0)]?.trick.winner === seat,
          )}
          <button
            class={{ won }}
            style:grid-row={(rows[move] ?? 0) + 2}
            aria-label={grade ? `${said}: ${t(`grade.${grade}`)}` : said}
            aria-current={move === current}
            tabindex={move === current ? 0 : -1}
            onclick={() => onmove(moment)}
            {@attach move === current && reveal}
          >
            <span><Worded text={shortLabel(made.move)} /></span>
            {#if grade && grade !== "forced"}<i class="grade-{grade}">{SIGNS[grade]}</i>{/if}
          </button>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: 1.5em repeat(4, minmax(0, 1fr));
    align-items: start;
    padding-right: 0.25em;
    overflow-y: auto;
    border-top: 1px solid var(--paper-line);
    text-align: center;
    scroll-padding-top: 1.5em;
  }

  .list div {
    display: grid;
    grid-template: 1.4em repeat(calc(var(--rows) - 1), 44px) / minmax(0, 1fr);
  }

  b {
    position: sticky;
    top: 0;
    overflow: hidden;
    background: var(--paper);
    color: var(--ink-soft);
    font: 700 var(--text-small) / 1.7 var(--font);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    align-self: center;
    color: var(--ink-soft);
  }

  button {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    border-radius: 0.6em;
    outline-offset: -3px;
    font-weight: 700;
    line-height: 1;
  }

  .won span {
    text-decoration: underline 0.15em var(--marigold-deep);
    text-underline-offset: 0.2em;
  }

  i {
    min-width: 1.4em;
    padding: 0.3em 0.2em 0.1em;
    border-radius: 1em;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.75em;
    font-style: normal;
  }

  [aria-current="true"] {
    background: var(--paper-raised);
    box-shadow: inset 0 0 0 2px var(--ink);
  }
</style>
