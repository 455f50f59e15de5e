<!-- The next step of a game's ladder, which starts when pressed, and the list of them all. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import type { Game, Summary } from "../../../generated/protocol";
  import { startMatch } from "../../hosts/device/start";
  import { hasPartners } from "../../rules/games";
  import { settings } from "../../storage/settings.svelte";
  import { number, t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Row from "../../ui/Row.svelte";
  import { GAMES } from "../history/grading.svelte";
  import { climb, type Step } from "./ladder";
  import { stepTitle } from "./step-words";
  import Tile from "./Tile.svelte";

  const { game, matches }: { game: Game; matches: Summary[] } = $props();
  const steps = $derived(climb(game, matches));
  const next = $derived(steps.find(({ isDone }) => !isDone));
  const done = $derived(steps.filter(({ isDone }) => isDone).length);

  /** Home gives the progress a column of its own on such a screen. */
  const hasRoom = new MediaQuery("(min-width: 72em) and (min-height: 40em)");

  /** The game whose steps are listed. */
  let listed = $state<Game>();

  const presetOf = (game: Game) =>
    game === "spades" && hasPartners(settings) ? "spades-partners" : game;
  const terms = ({ feat, level, allowsHelp }: Step) => [
    ...(["win", "thrice"].includes(feat) ? [] : [t(`level-${level}.bots`)]),
    t(allowsHelp ? "ladder.helped" : "ladder.unaided"),
  ];

  /** By the usual rules. The player's own rules and level stay as they are. */
  function start(game: Game, { level }: Step): void {
    settings.game = game;
    startMatch(presetOf(game), level);
  }
</script>

{#snippet rows(game: Game)}
  {const all = $derived(climb(game, matches))}
  {#each all as step, at (at)}
    <Row
      title={stepTitle(step)}
      detail={terms(step).join(" · ")}
      done={step.isDone}
      onclick={() => start(game, step)}
    >
      {#if step.isDone}<span class="soft">
          {t("ladder.done")}
        </span>{:else if step === all.find(({ isDone }) => !isDone)}<b class="next">
          {t("ladder.next")}
        </b>{/if}
    </Row>
  {/each}
{/snippet}

{#if hasRoom.current}<section class="stack">
    <h2>{t("ladder")} · {t(`preset-${game}`)}</h2>
    {@render rows(game)}
  </section>{:else}
  <div class="ladder">
    {#if next}
      <Tile
        icon="flag"
        label={stepTitle(next)}
        detail={[t(`preset-${presetOf(game)}`), ...terms(next)].join(" · ")}
        onclick={() => start(game, next)}
      />
    {:else}
      <Tile
        icon="crown"
        label={t("ladder.top")}
        detail={t(`preset-${game}`)}
        onclick={() => (listed = game)}
      />
    {/if}
    <button class="panel all" title={t("ladder")} onclick={() => (listed = game)}>
      <span class="rungs">
        {#each steps as { isDone }, at (at)}<i class={{ isDone }} style:--rung={at}></i>{/each}
      </span>
      <span aria-hidden="true">{number(done)}/{number(steps.length)}</span>
      <span class="spoken">{t("ladder.progress", { done, all: steps.length })}</span>
    </button>
  </div>{/if}
{#if listed}
  {const shown = $derived(listed)}
  <Dialog title={t("ladder")} onclose={() => (listed = undefined)}>
    <div class="stack">
      <Choices
        compact
        bare
        legend={t("setup-game")}
        options={GAMES.map((value) => ({ value, label: t(`preset-${value}`) }))}
        value={shown}
        onchange={(value) => (listed = value)}
      />
      {@render rows(shown)}
      <p class="soft">{t("ladder.about")}</p>
    </div>
  </Dialog>
{/if}

<style>
  section {
    gap: 0.35em;
    margin-bottom: 1em;
    font-size: 0.875em;
  }

  .ladder {
    display: flex;
    gap: inherit;
  }

  .all {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 4em;
    padding-top: 0.2em;
    font-size: 0.8125em;
    font-weight: 700;
  }

  .next {
    color: var(--red-ink);
  }

  .rungs {
    display: flex;
    gap: 1px;
    align-items: end;
  }

  i {
    width: 0.3em;
    height: calc(0.35em + var(--rung) * 0.16em);
    border-radius: 1px;
    background: var(--paper-line);
  }

  .isDone {
    background: var(--green-ink);
  }
</style>
