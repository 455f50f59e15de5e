<!-- The lessons and puzzles of one game: the list of them, or the one that is open. -->
<script lang="ts">
  import type { Game } from "../../generated/protocol";
  import { speakOf } from "../catalogue.svelte";
  import GamePicker from "../help/GamePicker.svelte";
  import { GUIDES } from "../help/topics";
  import { router } from "../router.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import Row from "../ui/Row.svelte";
  import { builtIn, GRADES, ownMistakes, type Exercise } from "./exercises";
  import FirstDeal from "./FirstDeal.svelte";
  import { progress } from "../storage/learning.svelte";
  import Puzzles from "./Puzzles.svelte";

  const { game, topic }: { game: Game; topic: string | undefined } = $props();
  speakOf(() => game);
  const onback = () => router.back(`learn/${game}`);
  const exercises = $derived(builtIn(game, topic ?? ""));

  // Read once for each screen: solving one must not take it off the list while it is in view.
  let mistakes = $state.raw<Exercise[]>();
  $effect.pre(() => {
    const [which] = [game, topic];
    mistakes = undefined;
    void Promise.resolve(which)
      .then(ownMistakes)
      .then((found) => which === game && (mistakes = found));
  });

  function done(topic: string): [string, boolean] {
    const all = builtIn(game, topic);
    const solved = all.filter(({ id }) => progress.solved.includes(id)).length;
    return [t("learn-solved", { solved, count: all.length }), solved === all.length];
  }
</script>

{#snippet row(topic: string, name: string, [detail, finished]: [string, boolean])}
  <Row title={name} done={finished} onclick={() => router.enter(`learn/${game}/${topic}`)}>
    <span class="soft">{detail}</span>
  </Row>
{/snippet}

{#key `${game} ${topic}`}
  {#if topic === "first"}
    <FirstDeal {game} {onback} />
  {:else if topic && exercises.length}
    <Puzzles {game} {topic} {exercises} {onback} />
  {:else if topic === "mistakes" && mistakes?.length !== 0}
    {#if mistakes}<Puzzles {game} {topic} exercises={mistakes} {onback} />{/if}
  {:else}
    <Page title={t("learn")}>
      <GamePicker {game} screen="learn" />
      <section class="stack">
        <h2>{t("learn-lessons")}</h2>
        {@render row("first", t("learn-first.short"), [
          t("learn-first.detail"),
          progress.solved.includes(`first-${game}`),
        ])}
        {#each GUIDES[game].tips as { id } (id)}
          {@render row(id, t(`help-${id}`, { game }), done(id))}
        {/each}
      </section>
      <section class="stack">
        <h2>{t("puzzles")}</h2>
        {#each GRADES as grade (grade)}{@render row(
            grade,
            t(`puzzles.${grade}`),
            done(grade),
          )}{/each}
        {#if mistakes?.length}
          {@render row("mistakes", t("puzzles.mistakes"), [
            t("learn-waiting", { count: mistakes.length }),
            false,
          ])}
        {:else}
          <p class="soft">{t("puzzles.no-mistakes")}</p>
        {/if}
      </section>
    </Page>
  {/if}
{/key}
