<script lang="ts">
  import { number, signed, t } from "../../text";
  import Chart from "./Chart.svelte";
  import type { Cursor, Findings, Reviewed } from "./findings.svelte";
  import Judgement from "./Judgement.svelte";
  import { ownOr } from "./moments";

  interface Props {
    findings: Findings;
    outline: Reviewed;
    onshow: (moment: Cursor) => void;
    onagain: ((moment: Cursor) => void) | undefined;
  }

  const { findings, outline, onshow, onagain }: Props = $props();
  const GRADES = ["good", "inaccuracy", "mistake", "blunder"] as const;
  const count = (grade: string) => findings.graded.filter((each) => each.grade === grade).length;

  const rounded = (points: number) =>
    signed(Number(points.toFixed(outline.rules.game === "callbreak" ? 1 : 0)));
  const usual = (deal: number) => findings.prospects.find((each) => each.deal === deal)?.usual;
  const partners = $derived(Number(outline.sides.length < 4));
  const sum = (all: number[]) => all.reduce((total, each) => total + each, 0);
</script>

<ul class="grades">
  {#each GRADES as grade (grade)}
    <li class="grade-{grade}">
      <b>{number(count(grade))}</b>{t(`review-count.${grade}`, { count: count(grade) })}
    </li>
  {/each}
</ul>

<section class="stack">
  <h2>{ownOr(outline, "review-costliest", "costliest")}</h2>
  {#each findings.costliest as graded (`${graded.deal} ${graded.move}`)}
    <article class="panel">
      <Judgement {outline} moment={graded} {graded} />
      <footer class="buttons">
        <button class="button" onclick={() => onshow(graded)}>{t("review-show")}</button>
        {#if onagain}
          <button class="button primary" onclick={() => onagain(graded)}>
            {t("review-retry")}
          </button>
        {/if}
      </footer>
    </article>
  {:else}
    <p>{t(findings.done ? "review-costliest.none" : "review-costliest.yet")}</p>
  {/each}
  <p class="soft">{ownOr(outline, "review-method", "method")}</p>
</section>

<section class="stack">
  <h2>{t("review-chart")}</h2>
  <Chart {findings} {outline} {onshow} />
</section>

<section class="stack">
  <h2>{ownOr(outline, "review-cards", "cards")}</h2>
  <table class="panel">
    <thead>
      <tr>
        <th>{t("column-deal")}</th>
        <th>{ownOr(outline, "review-cards.scored", "scored", { partners })}</th>
        <th>{t("review-cards.usual")}</th>
      </tr>
    </thead>
    <tbody>
      {#each outline.deals as { number: deal, result } (deal)}
        {const points = $derived(usual(deal))}
        <tr>
          <th scope="row">{number(deal)}</th>
          <td>{signed(result.points)}</td>
          <td>{points === undefined ? "…" : rounded(points)}</td>
        </tr>
      {/each}
    </tbody>
    {#if outline.deals.length > 1 && findings.prospects.length === outline.deals.length}
      <tfoot>
        <tr>
          <th scope="row">{t("column-total")}</th>
          <td>{rounded(sum(outline.deals.map(({ result }) => result.points)))}</td>
          <td>{rounded(sum(findings.prospects.map((each) => each.usual)))}</td>
        </tr>
      </tfoot>
    {/if}
  </table>
  {#if onagain}
    <button
      class="button"
      onclick={() => onagain({ deal: outline.deals[0]?.number ?? 1, move: 0 })}
    >
      {t("review-replay", { count: outline.deals.length })}
    </button>
    <p class="soft">{t("review-replay.detail")}</p>
  {/if}
</section>

<style>
  .grades {
    display: flex;
    gap: 0.3em;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    flex: auto;
    padding: 0.4em 0.2em 0.2em;
    border-radius: var(--radius);
    background: var(--grade);
    color: var(--on-grade);
    font-size: var(--text-small);
    line-height: 1.1;
    text-align: center;
  }

  li b {
    font-size: var(--text-title);
  }

  article {
    display: grid;
    gap: 0.3em;
    padding: 0.6em 0.75em;
  }

  section {
    margin-top: var(--gap);
  }

  h2 {
    font-size: var(--text-large);
  }

  table {
    padding: 0.25em;
    text-align: center;
  }

  thead {
    color: var(--ink-soft);
    font-size: var(--text-small);
    line-height: 1.1;
  }

  tfoot {
    font-weight: 700;
  }
</style>
