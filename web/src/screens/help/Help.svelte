<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import { GROUPS } from "../../../generated/rules";
  import { catalogue, speakOf } from "../../text/catalogue.svelte";
  import { play, startGame } from "../../hosts/device/start";
  import { fromHome } from "../../ui/addresses";
  import { router } from "../../ui/router.svelte";
  import { rulesOf } from "../../rules/games";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import GamePicker from "./GamePicker.svelte";
  import HouseRuleGuide from "./HouseRuleGuide.svelte";
  import Topic from "./Topic.svelte";
  import { GUIDES } from "./topics";

  const { game }: { game: Game } = $props();
  speakOf(() => game);
  const guide = $derived(GUIDES[game]);
</script>

{#snippet lesson(topic: string, label: string)}
  <button class="button" onclick={() => router.enter(`learn/${game}/${topic}`)}>
    {t(label)}<span class="spoken">{topic === "first" ? "" : t(`help-${topic}`, { game })}</span>
  </button>
{/snippet}

<Page title={t("help")}>
  <section>
    <GamePicker {game} screen="help" />
    <p>{t(`help-origin-${game}`)}</p>
    {@render lesson("first", "learn-first")}
  </section>

  {#each ["rules", "tips", "games"] as const as part (part)}
    <section>
      <h2>{t(`help-${part}`)}</h2>
      {#each guide[part] as topic (topic.id)}
        <Topic {topic} {game} />
        {#if part === "tips"}{@render lesson(topic.id, "learn-try")}{/if}
        {const rules = $derived(rulesOf(settings, topic.id))}
        {#if rules}
          <button class="button" onclick={() => startGame(rules)}>
            {t("help-house-rules.play", { name: t(`preset-${topic.id}`) })}
          </button>
        {/if}
      {/each}
    </section>
  {/each}

  <section class="questions">
    <h2>{t("help-house-rules")}</h2>
    <p>{t("help-house-rules.text")}</p>
    {#each GROUPS[game] as group (group)}
      <details class="panel">
        <summary>{t(`group-${group}`, { game })}</summary>
        <HouseRuleGuide {game} {group} />
      </details>
    {/each}
  </section>

  <section class="questions">
    <h2>{t("help-questions")}</h2>
    {#each guide.questions as id (id)}
      <details class="panel">
        <summary>{t(`question-${id}`)}</summary>
        <p>{t(`question-${id}.answer`)}</p>
      </details>
    {/each}
  </section>

  <p class="soft">
    <a href={fromHome(`how-to-play/${catalogue.language.code}/${game}.html`)}>
      {t("help-page.link")}
    </a>
  </p>
  <p class="soft">{t("help-free")} <a href="notices.txt">{t("help-free.link")}</a></p>

  {#snippet action()}
    <button class="button primary" onclick={() => play(game)}>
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

  section > .button {
    justify-self: start;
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
