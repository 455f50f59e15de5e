<script lang="ts">
  import { getAbortSignal } from "svelte";

  import type { Game } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { engine } from "../../hosts/device/engine.svelte";
  import { play } from "../../hosts/device/start";
  import { recentTable } from "../../storage/seats";
  import { router } from "../../ui/router.svelte";
  import { chosenRules, hasPartners, setPartners } from "../../rules/games";
  import { namesake } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import { t } from "../../text";
  import Switch from "../../ui/Switch.svelte";
  import Banner from "./Banner.svelte";
  import BigButton from "./BigButton.svelte";
  import PlayOnlineButton from "./PlayOnlineButton.svelte";
  import Status from "./Status.svelte";
  import UnderWay from "./UnderWay.svelte";

  const IDLE_MS = 3000;

  const table = recentTable();
  const { game } = settings;
  const LINKS = [
    ["help", "book", `help/${game}`],
    ["learn", "hint", `learn/${game}`],
    ["daily", "calendar", "daily"],
    ["history", "chart", "history"],
    ["scorekeeper", "scores", "score"],
    ["settings", "settings", "settings"],
  ] as const;

  /** The button and the switch already name the usual games. */
  function describe(game: Game): string {
    const rules = chosenRules(settings, game);
    const isUsual = !rules.saved && [game, "spades-partners"].includes(namesake(rules));
    const what = isUsual ? ruleSetBrief(rules) : ruleSetName(rules);
    return `${what} · ${t(`level-${settings.level}.bots`)}`;
  }

  // Past matches are graded while this screen lies idle.
  $effect(() => {
    if (engine.state !== "ready") return;
    const signal = getAbortSignal();
    const grade = async () => (await import("../history/grading.svelte")).gradeHistory(signal);
    const idle = setTimeout(() => grade().catch(console.warn), IDLE_MS);
    return () => clearTimeout(idle);
  });
</script>

{#snippet playButton(game: Game)}
  <BigButton label={t(`play-${game}`)} detail={describe(game)} onclick={() => play(game)} />
{/snippet}

<div class="home">
  <Banner />
  <main>
    <UnderWay />
    <div class="games">
      {@render playButton("callbreak")}
      <div class="picker">
        <button class="panel" aria-describedby="more-games" onclick={() => router.go("setup")}>
          <Icon name="trick" />{t("setup")}
        </button>
        <span id="more-games" class="soft">{t("setup.more")}</span>
      </div>
      {@render playButton("spades")}
      <Switch
        stacked
        label={t("partners")}
        bind:checked={() => hasPartners(settings), (on) => setPartners(settings, on)}
      />
    </div>
    <div class="friends">
      <PlayOnlineButton />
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

  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: inherit;
    column-gap: 0.5em;
  }

  .friends {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3em;
  }

  nav button,
  .picker button {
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

  .picker {
    display: grid;
    margin-bottom: -0.2em;
  }

  .picker > * {
    grid-area: 1 / 1;
  }

  .picker button {
    padding-bottom: 1.1em;
    border: 2px solid var(--control-line);
  }

  .picker span {
    place-self: center;
    padding: 3em 0.55em 0;
    font-size: 0.75em;
    font-weight: 600;
    pointer-events: none;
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
