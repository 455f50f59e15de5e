<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { play } from "../../hosts/device/start";
  import { recentEvent } from "../../storage/event";
  import { recentTable } from "../../storage/seats";
  import { router } from "../../ui/router.svelte";
  import { chosenRules, hasPartners, setPartners } from "../../rules/games";
  import { namesake } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import { t } from "../../text";
  import { catalogue } from "../../text/catalogue.svelte";
  import Switch from "../../ui/Switch.svelte";
  import Banner from "./Banner.svelte";
  import BigButton from "./BigButton.svelte";
  import PlayOnlineButton from "./PlayOnlineButton.svelte";
  import Status from "./Status.svelte";
  import UnderWay from "./UnderWay.svelte";

  const [event, table] = [recentEvent(), recentTable()];
  const { game } = settings;
  /** Play needs none of it, so Home is up without it. */
  const progress = import("./Progress.svelte").then(
    async (loaded) => (await catalogue.settled(), loaded),
    () => undefined,
  );
  const LINKS = [
    ["help", "book", `help/${game}`],
    ["learn", "hint", `learn/${game}`],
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
</script>

{#snippet playButton(game: Game)}
  <BigButton label={t(`play-${game}`)} detail={describe(game)} onclick={() => play(game)} />
{/snippet}

<main class="home">
  <Banner />
  <div class="play">
    <UnderWay />
    <div class="games">
      {@render playButton("callbreak")}
      <button class="panel setup" aria-describedby="more-games" onclick={() => router.go("setup")}>
        <Icon name="trick" />{t("setup")}
        <span id="more-games" aria-hidden="true">{t("setup.more")}</span>
      </button>
      {@render playButton("spades")}
      <Switch
        stacked
        label={t("partners")}
        bind:checked={() => hasPartners(settings), (on) => setPartners(settings, on)}
      />
    </div>
    <div class="company">
      <PlayOnlineButton />
      <button class="button" onclick={() => router.go("friends")}>
        <Icon name="people" />{t("friends")}
      </button>
      {#if event}
        <button class="button onward" onclick={() => router.goToEvent(event)}>
          {t("back-to-event")}<Icon name="next" />
        </button>
      {/if}
      {#if table}
        <button class="button onward" onclick={() => router.goToTable(table)}>
          {t("back-to-table")}<Icon name="next" />
        </button>
      {/if}
    </div>
  </div>
  <div class="progress">
    {#await progress then loaded}
      {#if loaded}<loaded.default game={settings.game} />{/if}
    {/await}
  </div>
  <div class="more">
    <nav>
      {#each LINKS as [label, icon, path] (label)}
        <button onclick={() => router.go(path)}><Icon name={icon} />{t(label)}</button>
      {/each}
    </nav>
    <Status />
  </div>
</main>

<style>
  .home {
    --play-height: 3.9em;
    --space: 0.7em;
    display: grid;
    grid-template: "banner" 1fr "play" auto "progress" auto "more" auto / minmax(0, 1fr);
    gap: var(--space) 0;
    min-height: 100dvh;
    font-size: clamp(1em, min(4.4vw, 2.4dvh), 1.375em);
  }

  .home > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: min(27em, 100%);
    margin: 0 auto;
    padding: 0 0.75em;
  }

  .play {
    grid-area: play;
    gap: var(--space);
  }

  /* Its room is kept, so that nothing moves when it arrives. */
  .progress {
    grid-area: progress;
    grid-template-rows: repeat(2, minmax(2.9em, auto));
    gap: 0.35em;
  }

  .home > .more {
    grid-area: more;
    align-content: start;
    margin-top: -0.35em;
    padding-bottom: max(0.25em, env(safe-area-inset-bottom));
  }

  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: inherit;
    column-gap: 0.5em;
  }

  .company,
  nav {
    display: flex;
    flex-wrap: wrap;
  }

  .company {
    gap: 0.35em;
  }

  .company > :global(.button) {
    --icon: 1.25em;
    flex: auto;
    gap: 0.25em;
    padding: 0 0.35em;
    font-size: 0.9375em;
    min-height: max(44px, 2.9em);
  }

  nav button,
  .setup {
    --icon: 1.6em;
    display: grid;
    flex: auto;
    gap: 0.1em;
    place-content: center;
    justify-items: center;
    min-width: 44px;
    min-height: max(44px, 3.6em);
    padding: 0.3em 0.15em 0.1em;
    border-radius: var(--radius);
    font-size: 0.8125em;
    font-weight: 700;
    line-height: 1.1;
  }

  .setup {
    --icon: 1.35em;
    margin-bottom: -0.2em;
    padding-inline: 0.4em;
    border: 2px solid var(--control-line);
  }

  .setup span {
    color: var(--ink-soft);
    font-size: 0.925em;
    font-weight: 600;
  }

  .onward {
    border: 0;
    background: var(--peacock);
    color: var(--on-dark);
  }

  @media (hover: hover) {
    nav button:hover {
      background: var(--marigold-pale);
    }
  }

  /* The banner fills one side, and the rest is centred on the other. */
  @media (orientation: landscape) and (min-width: 36em) {
    .home {
      --play-height: 4.4em;
      grid-template:
        "banner ." 1fr "banner play" auto "banner progress" auto "banner more" auto
        "banner ." 1fr / minmax(0, 1fr) minmax(21.5em, 0.85fr);
    }
  }

  @media (min-width: 72em) and (min-height: 40em) {
    .home {
      --play-height: 5.2em;
      --space: 0.9em;
      grid-template:
        "banner . progress" 1fr "banner play progress" auto "banner more progress" auto
        "banner . progress" 1fr / minmax(0, 1fr) 25.5em 21em;
      font-size: clamp(1em, min(1.4vw, 2.4dvh), 1.5em);
    }

    .home > .play,
    .home > .more {
      padding-inline: 1.5em;
    }

    .home > .progress {
      align-content: center;
      border-left: 1px solid var(--paper-line);
    }
  }

  /* On a phone held sideways, the progress goes under the banner. */
  @media (min-width: 36em) and (max-height: 32em) {
    .home {
      --play-height: max(3.2em, 18dvh);
      --space: 0.5em;
      grid-template:
        "banner play" 1fr "progress play" auto
        "progress more" auto / minmax(0, 1fr) minmax(21em, 1fr);
      gap: 0;
    }

    .home > .play {
      align-content: center;
      padding: 0.4em 0.6em 0 0.5em;
    }

    .home > .progress {
      padding: 0.35em 0 0.35em 0.5em;
    }

    .home > .more {
      margin-top: 0;
    }
  }
</style>
