<script lang="ts">
  import type { Game } from "../../generated/protocol";
  import { slotFor, startSlot } from "../device/start";
  import { router } from "../router.svelte";
  import { t } from "../text";
  import Choices from "../ui/Choices.svelte";
  import Page from "../ui/Page.svelte";
  import Topic from "./Topic.svelte";
  import { GUIDES } from "./topics";

  const { game }: { game: Game } = $props();
  const guide = $derived(GUIDES[game]);
</script>

<Page title={t("help")}>
  <section>
    <Choices
      compact
      legend={t("setup-game")}
      options={(["callbreak", "spades"] as const).map((value) => ({
        value,
        label: t(`preset-${value}`),
      }))}
      value={game}
      onchange={(other) => router.go(`help/${other}`)}
    />
    <p>{t(`help-origin-${game}`)}</p>
  </section>

  {#each ["rules", "tips"] as const as part (part)}
    <section>
      <h2>{t(`help-${part}`)}</h2>
      {#each guide[part] as topic (topic.id)}<Topic {topic} {game} />{/each}
    </section>
  {/each}

  <section class="questions">
    <h2>{t("help-questions")}</h2>
    {#each guide.questions as id (id)}
      <details class="panel">
        <summary>{t(`question-${id}`)}</summary>
        <p>{t(`question-${id}.answer`)}</p>
      </details>
    {/each}
  </section>

  <p class="soft">{t("help-free")} <a href="notices.txt">{t("help-free.link")}</a></p>

  {#snippet action()}
    <button class="button primary" onclick={() => startSlot(slotFor(game))}>
      {t(`play-${game}`)}
    </button>
  {/snippet}
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }

  .questions {
    gap: var(--gap);
  }

  summary {
    min-height: var(--target);
    padding: 0.7em 0.75em;
    font-weight: 700;
    cursor: pointer;
  }

  details p {
    padding: 0 0.75em 0.75em;
  }
</style>
