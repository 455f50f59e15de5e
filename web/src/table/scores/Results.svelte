<!-- Over the table after each deal: its score, and at the end the ranking. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { TableView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { router } from "../../ui/router.svelte";
  import { kindOf } from "../../storage/matches";
  import type { Afterwards } from "../extras";
  import { sideName, words } from "../places";
  import { t } from "../../text";
  import { focusAtRest } from "../../ui/presses";
  import AllDeals from "./AllDeals.svelte";
  import DealSheet from "./DealSheet.svelte";
  import Ranking from "./Ranking.svelte";

  const TIME_TO_SEE_WHO_WON_MS = 1400;

  interface Props {
    view: TableView;
    ending?: string;
    note?: Snippet<[TableView]>;
    onward?: Snippet<[TableView]>;
    skill?: Afterwards["skill"];
    onnext: () => void;
    onreview: (() => void) | undefined;
    onlasttrick: () => void;
  }

  const { view, ending, note, onward, skill, onnext, onreview, onlasttrick }: Props = $props();
  const over = $derived(view.phase === "over");
  const isGraded = $derived(onreview && !ending && kindOf(view.id) !== "again");
  const row = $derived(view.sheet.at(-1));
  const dealTitle = $derived(t("deal-scored", { deal: view.deal }));

  const title = $derived.by(() => {
    if (!over) return dealTitle;
    if (ending) return ending;
    const firsts = view.standings.filter(({ place }) => place === 1);
    const seats = firsts.flatMap((side) => side.seats);
    const you = Number(seats.some((seat) => seat === view.seat));
    const winners = { names: sideName(view, seats), count: seats.length, you };
    return t(firsts.length > 1 ? "match-tied" : "match-won", winners);
  });

  const reading = $derived([0, 1, 2, 3].filter((seat) => !view.seats[seat]?.ready));
  const waits = $derived(!over && !reading.some((seat) => seat === view.seat));

  let actions: HTMLElement;
  $effect(() => {
    const next = !waits && actions.querySelector<HTMLElement>(".primary");
    if (next) focusAtRest(next, over ? TIME_TO_SEE_WHO_WON_MS : 0);
  });
</script>

<div class="scrim">
  <div class="sheet" role="dialog" aria-labelledby="results-title" aria-describedby="results">
    <header class={["on-dark", { over }]}>
      <button class="icon-button" aria-label={t("home")} onclick={() => router.home()}>
        <Icon name="home" />
      </button>
      <h2 id="results-title" tabindex="-1">{title}</h2>
      <button
        class="icon-button"
        aria-label={t("last-trick")}
        title={t("last-trick")}
        onclick={onlasttrick}
      >
        <Icon name="trick" />
      </button>
    </header>
    <div class="band"></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div id="results" class="body" tabindex="0" role="group" aria-label={t("scores")}>
      {#if view.remark && !ending}<p class="remark">{words(view, view.remark)}</p>{/if}
      {#if over && !ending}
        <Ranking {view} />
      {/if}
      {#if isGraded}
        <div class={{ skill: over }}>
          {#await skill?.().catch(() => undefined) then loaded}
            {#if loaded}<loaded.default {view} />{/if}
          {/await}
        </div>
      {/if}
      {#if over && !ending}<h3>{dealTitle}</h3>{/if}
      {#if row}<DealSheet {view} {row} />{/if}
      {#if over && view.sheet.length > 1}
        <h3>{t("scores.all")}</h3>
        <AllDeals {view} />
      {/if}
    </div>
    <footer>
      {@render note?.(view)}
      <div class="actions" bind:this={actions}>
        {#if onreview}
          <button class="button" onclick={onreview}><Icon name="chart" />{t("review")}</button>
        {/if}
        {#if onward}
          {@render onward(view)}
        {:else if waits}
          <p role="status">{t("next-deal.waiting", { names: sideName(view, reading) })}</p>
        {:else}
          <button class="button primary" onclick={onnext}>
            {t(over ? "play-again" : "next-deal")}
          </button>
        {/if}
      </div>
    </footer>
  </div>
</div>

<style>
  .remark {
    margin-bottom: var(--gap);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }

  /* Its room is kept, so that nothing moves when the line arrives. */
  .skill {
    display: grid;
    place-items: center;
    min-height: 4.4em;
    margin-top: var(--gap);
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    background: var(--marigold-pale);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: center;
  }

  .scrim {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 27em);
    place-content: center;
    align-items: center;
    padding: var(--gap);
    background: var(--scrim);
    font-size: clamp(1em, min(4.2vw, 2.4dvh), 1.25em);
    animation: appear 0.25s;
  }

  .sheet {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--paper);
  }

  header {
    display: flex;
    align-items: center;
    padding: 0.25em;
    background: var(--sindoor-deep);
  }

  .over {
    padding-top: 2.1em;
    background: url("../../art/garland.svg") top center / 5em repeat-x var(--sindoor-deep);
  }

  h2 {
    flex: 1;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .over h2 {
    color: var(--marigold);
  }

  h3 {
    margin: 1em 0.3em 0;
    font-size: 1em;
  }

  .body {
    padding: var(--gap);
    overflow: auto;
    /* A shadow at the foot, which the paper covers once there is no more to scroll to. */
    background:
      linear-gradient(var(--paper), var(--paper)) bottom / 100% 1em no-repeat local,
      radial-gradient(farthest-side at bottom, var(--shade), transparent) bottom / 100% 0.7em
        no-repeat;
    outline-offset: -3px;
  }

  footer {
    display: grid;
    padding: var(--gap) 0.75em 0.85em;
    font-size: 1.125em;
  }

  .actions {
    display: flex;
    gap: var(--gap);
  }

  :global([data-left-handed]) .actions {
    flex-direction: row-reverse;
  }

  .actions > :global(*) {
    flex: auto;
    padding-inline: 0.5em;
  }

  .actions > :global(:last-child) {
    flex-grow: 4;
  }

  footer p {
    display: grid;
    place-content: center;
    min-height: var(--target);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  @media (max-height: 26em) {
    .scrim {
      --row-padding: 0.15em;
      padding: 0.25em;
    }

    header,
    .over {
      padding: 0 0.25em;
      background: var(--sindoor-deep);
    }

    .band {
      height: 0.5em;
    }

    .body {
      padding-block: 0.25em;
    }

    footer {
      padding: 0.25em 0.75em 0.6em;
      font-size: 1em;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
