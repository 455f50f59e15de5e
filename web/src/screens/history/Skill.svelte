<!-- How well the player plays, whatever the cards: the figure, its parts, and what to work on. -->
<script lang="ts" module>
  import type { Game } from "../../../generated/protocol";

  /** Kept for the way back from a lesson. */
  let chosen = $state<Game>();
</script>

<script lang="ts">
  import { speakOf } from "../../text/catalogue.svelte";
  import { router } from "../../ui/router.svelte";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import { GAMES, grading } from "./grading.svelte";
  import { asPoints, levelWords } from "./skill-words";
  import SkillScale from "./SkillScale.svelte";
  import SkillTrend from "./SkillTrend.svelte";

  const games = $derived(GAMES.filter((game) => grading.rated[game]?.rating));
  const game = $derived(games.find((each) => each === (chosen ?? settings.game)) ?? games[0]);
  const rated = $derived(game && grading.rated[game]);
  const isAddedUp = $derived(GAMES.every((each) => each in grading.rated));
  speakOf(() => game);
</script>

{#if games.length > 1}
  <Choices
    compact
    bare
    legend={t("setup-game")}
    options={games.map((value) => ({ value, label: t(`preset-${value}`) }))}
    value={game}
    onchange={(value) => (chosen = value)}
  />
{/if}
{#if game && rated?.rating}
  {const { rating, trend, unit } = $derived({ ...rated, rating: rated.rating })}
  {const { habit, parts, deals } = $derived(rating)}
  {const most = $derived(Math.max(...parts.flatMap(({ lost, usual }) => [lost ?? 0, usual])))}
  <div class="columns">
    <div class="stack">
      <section class="panel stack">
        <p class="soft">{t("skill.title", { game: t(`preset-${game}`) })}</p>
        <h2>{levelWords(rating.level)}</h2>
        <SkillScale {rating} />
        <p class="soft">{t("skill.detail", { count: deals })}</p>
      </section>
      {#if habit}
        {const theme = $derived(habit.habit.endsWith("bidding") ? "bidding" : habit.habit)}
        <section class="panel stack habit">
          <p class="soft">{t("skill-habit")}</p>
          <h3>{t(`skill-habit.${habit.habit}`, { game })}</h3>
          <p>{t("skill.slips", { slips: habit.slips, lost: asPoints(habit.lost, unit, 10) })}</p>
          <div class="buttons">
            {#each ["lesson", "puzzles"] as kind (kind)}
              <button
                class="button primary"
                onclick={() => router.enter(`learn/${kind}/${game}/${theme}`)}
              >
                {t(`skill.${kind}`)}
              </button>
            {/each}
          </div>
        </section>
      {/if}
    </div>
    <div class="stack">
      <table class="panel">
        <thead>
          <tr>
            <th scope="col">{t("skill-parts")}</th>
            <th scope="col">{t("skill-parts.you")}</th>
            <th scope="col" class="soft">{t("level-strong.bots")}</th>
          </tr>
        </thead>
        <tbody>
          {#each parts as { part, lost, usual } (part)}
            <tr>
              <th scope="row">
                {t(`skill-parts.${part}`, { game })}
                <i style:width="{(100 * (lost ?? 0)) / most}%"></i>
              </th>
              <td><b>{lost === null ? "–" : asPoints(lost, unit)}</b></td>
              <td class="soft">{asPoints(usual, unit)}</td>
            </tr>
          {/each}
        </tbody>
        {#if parts.every(({ lost }) => lost !== null)}
          {const all = (key: "lost" | "usual") =>
            asPoints(
              parts.reduce((sum, part) => sum + Math.round(100 * (part[key] ?? 0)) / 100, 0),
              unit,
            )}
          <tfoot>
            <tr>
              <th scope="row">{t("skill-parts.all")}</th>
              <td><b>{all("lost")}</b></td>
              <td class="soft">{all("usual")}</td>
            </tr>
          </tfoot>
        {/if}
      </table>
      {#if trend.length > 1}<SkillTrend levels={trend} />{/if}
    </div>
  </div>
{:else if isAddedUp && !grading.left}
  <p>{t("skill.none")}</p>
{/if}
{#if grading.left || !isAddedUp}
  <p class="soft" role="status">
    {#if !isAddedUp}{t("history.counting")}
    {:else if grading.isBatteryLow}{t("skill.battery")}
    {:else}{t("skill.left", { left: grading.left })}{/if}
  </p>
{/if}
<p class="soft">{t("skill.about")}</p>

<style>
  section,
  table {
    padding: 0.6em 0.75em;
    line-height: 1.15;
  }

  .habit {
    padding-bottom: 0.9em;
    background: var(--marigold-pale);
  }

  table {
    border-spacing: 0 0.35em;
  }

  th {
    width: 100%;
    text-align: start;
  }

  tbody th {
    font-weight: inherit;
  }

  th + th,
  td {
    width: auto;
    padding-inline-start: 0.9em;
    text-align: end;
  }

  i {
    display: block;
    height: 0.35em;
    border-radius: 1em;
    background: var(--marigold-deep);
  }
</style>
