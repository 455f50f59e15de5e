<script lang="ts">
  import type { Game } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import { slotFor, startSlot } from "../device/start";
  import { recentTable } from "../storage/seats";
  import { router } from "../router.svelte";
  import { settings } from "../storage/settings.svelte";
  import { ruleSetBrief } from "../setup/rule-words";
  import { t } from "../text";
  import Switch from "../ui/Switch.svelte";
  import Banner from "./Banner.svelte";
  import BigButton from "./BigButton.svelte";
  import Status from "./Status.svelte";
  import UnderWay from "./UnderWay.svelte";

  const table = recentTable();
  const { game } = settings.rules[settings.slot];
  const LINKS = [
    ["help", "book", `help/${game}`],
    ["learn", "hint", `learn/${game}`],
    ["daily", "calendar", "daily"],
    ["history", "chart", "history"],
    ["scorekeeper", "scores", "score"],
    ["setup", "settings", "setup"],
  ] as const;
</script>

{#snippet play(game: Game)}
  <BigButton
    label={t(`play-${game}`)}
    detail="{ruleSetBrief(settings.rules[slotFor(game)])} · {t(`level-${settings.level}.bots`)}"
    onclick={() => startSlot(slotFor(game))}
  />
{/snippet}

<div class="home">
  <Banner />
  <main>
    <UnderWay />
    {@render play("callbreak")}
    <div class="spades">
      {@render play("spades")}
      <Switch stacked label={t("partners")} bind:checked={settings.partners} />
    </div>
    <div class="friends">
      <button class="button" onclick={() => router.go("friends")}>
        <Icon name="people" />{t("friends")}
      </button>
      {#if table}
        <button class="button onward" onclick={() => router.goToTable(table)}>
          {t("back-to-table")}<Icon name="next" />
        </button>
      {/if}
    </div>
    <nav>
      {#each LINKS as [label, icon, path] (label)}
        <button class="panel" onclick={() => router.go(path)}>
          <Icon name={icon} />{t(label)}
        </button>
      {/each}
    </nav>
    <Status />
  </main>
</div>

<style>
  .home {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    font-size: clamp(1em, min(4.4vw, 2.4dvh), 1.25em);
  }

  main {
    display: grid;
    gap: 0.8em;
    width: min(26em, 100%);
    margin: auto;
    padding: 1.25em var(--gutter) max(0.75em, env(safe-area-inset-bottom));
  }

  .spades,
  .friends {
    display: flex;
    gap: 0.75em;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3em;
  }

  nav button {
    --icon: 1.35em;
    display: grid;
    gap: 0.1em;
    place-content: center;
    justify-items: center;
    min-height: 44px;
    padding: 0.3em 0.1em 0.1em;
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.1;
  }

  .friends .button {
    flex: auto;
    padding: 0 0.25em;
  }

  .onward {
    gap: 0;
    border: 0;
    background: var(--peacock);
    color: var(--on-dark);
  }

  @media (orientation: landscape) {
    .home {
      grid-template: 1fr / minmax(0, 1fr) minmax(21.5em, 0.8fr);
    }

    main {
      padding-top: 0.75em;
    }
  }

  @media (max-height: 26em) {
    main {
      gap: 0.55em;
      padding-block: 0.5em 0.25em;
    }
  }
</style>
