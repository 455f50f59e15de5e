<!-- The list of one game's lessons and puzzles. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import GamePicker from "../help/GamePicker.svelte";
  import { GUIDES } from "../help/topics";
  import { router } from "../../ui/router.svelte";
  import { progress } from "../../storage/learning.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import Row from "../../ui/Row.svelte";
  import { lesson, mistakesIn } from "./exercises";
  import { daysUntil } from "./returns";
  import { GRADES, MIXED, THEMES } from "./themes";

  interface Props {
    game: Game;
    /** How many of the player's mistakes can be tried today. */
    due: number;
    now: Date;
  }

  const { game, due, now }: Props = $props();
  const waits = $derived(
    mistakesIn(game)
      .map((each) => daysUntil(each, now))
      .filter((days) => days > 0),
  );
  const open = (path: string) => () => router.enter(`learn/${path}`);
</script>

{#snippet choices(topics: string[])}
  <div class="buttons">
    {#each topics as topic (topic)}
      <button class="button" onclick={open(`puzzles/${game}/${topic}`)}>
        {t(`puzzles.${topic}`, { game })}
      </button>
    {/each}
  </div>
{/snippet}

<Page title={t("learn")} wide>
  <div class="contents">
    <section class="stack">
      <GamePicker {game} screen="learn" />
      <Row
        title={t("learn-first.short")}
        done={progress.solved.includes(`first-${game}`)}
        onclick={open(`${game}/first`)}
      >
        <span class="soft">{t("learn-first.detail")}</span>
      </Row>
      <Row title={t(`puzzles.${MIXED}`)} onclick={open(`puzzles/${game}/${MIXED}`)} />
      {#if due}
        <Row title={t("puzzles.mistakes")} onclick={open(`${game}/mistakes`)}>
          <span class="soft">{t("learn-waiting", { count: due })}</span>
        </Row>
      {/if}
      <p class="soft">
        {t(due || waits.length ? "puzzles.returning" : "puzzles.no-mistakes")}
        {#if waits.length}{t("learn-later", { count: waits.length, days: Math.min(...waits) })}{/if}
      </p>
    </section>
    <section class="stack lessons">
      <h2>{t("learn-lessons")}</h2>
      {#each GUIDES[game].tips as { id } (id)}
        {const all = $derived(lesson(game, id))}
        {const solved = $derived(all.filter((each) => progress.solved.includes(each.id)).length)}
        <Row
          title={t(`help-${id}`, { game })}
          done={solved === all.length}
          onclick={open(`lesson/${game}/${id}`)}
        >
          <span class="soft">{t("learn-solved", { solved, count: all.length })}</span>
        </Row>
      {/each}
    </section>
    <section class="stack">
      <h2>{t("puzzles")}</h2>
      {@render choices(Object.keys(THEMES[game]))}
      {@render choices(GRADES)}
    </section>
  </div>
</Page>

<style>
  .contents {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5em;
    align-items: start;
  }

  /* The lessons are the longest list, and get a column to themselves. */
  @media (min-width: 36em) {
    .contents {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .lessons {
      grid-area: 1 / 2 / 3;
    }
  }

  @media (min-width: 60em) {
    .contents {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 2em;
    }
  }
</style>
