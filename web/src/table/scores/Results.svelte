<!-- Over the table after each deal: its score and who leads, and at the end who has won. -->
<script lang="ts">
  import type { TableView } from "../../../generated/protocol";
  import { shownFaces } from "../../art/faces";
  import Icon from "../../art/Icon.svelte";
  import { dealLimit, targetOf } from "../../rules/limits";
  import { kindOf } from "../../storage/matches";
  import { t } from "../../text";
  import { shareFile } from "../../ui/files";
  import { focusAtRest } from "../../ui/presses";
  import { router } from "../../ui/router.svelte";
  import type { Afterwards, Extras } from "../extras";
  import { sideName, words } from "../places";
  import AllDeals from "./AllDeals.svelte";
  import DealSheet from "./DealSheet.svelte";
  import Petals from "./Petals.svelte";
  import Ranking from "./Ranking.svelte";
  import "./results.css";
  import { finishWords, isOwn, leaders, leadWords, winnerWords } from "./standing";
  import { drawWin } from "./win-picture";
  import Winners from "./Winners.svelte";

  const TIME_TO_SEE_WHO_WON_MS = 1400;

  interface Props {
    view: TableView;
    extras: Extras;
    skill?: Afterwards["skill"];
    onnext: () => void;
    onreview: (() => void) | undefined;
    onlasttrick: () => void;
  }

  const { view, extras, skill, onnext, onreview, onlasttrick }: Props = $props();
  const { ending } = $derived(extras);
  const over = $derived(view.phase === "over");
  const isDecided = $derived(over && !ending);
  const isWon = $derived(isDecided && isOwn(view, leaders(view)));
  const isGraded = $derived(onreview && !ending && kindOf(view.id) !== "again");
  const row = $derived(view.sheet.at(-1));
  const dealTitle = $derived(t("deal-scored", { deal: view.deal }));

  const ahead = $derived.by(() => {
    const target = targetOf(view.rules);
    const deals = (dealLimit(view.rules) ?? 0) - view.deal;
    if (target) return t("brief-target", { target });
    return deals > 0 ? t("deals-left", { deals }) : undefined;
  });

  const reading = $derived([0, 1, 2, 3].filter((seat) => !view.seats[seat]?.ready));
  const waits = $derived(!over && !reading.some((seat) => seat === view.seat));

  const faceAt = shownFaces();
  const share = async () => shareFile("hukum-win.png", await drawWin(view, faceAt));

  let actions: HTMLElement;
  $effect(() => {
    const next = !waits && actions.querySelector<HTMLElement>(".primary");
    if (next) focusAtRest(next, over ? TIME_TO_SEE_WHO_WON_MS : 0);
  });
</script>

<div class={["results", { "results-decided": isDecided, "results-won": isWon }]}>
  <div
    class="results-sheet"
    role="dialog"
    aria-labelledby="results-title"
    aria-describedby="results-lead results"
  >
    <header class="on-dark">
      <button class="icon-button results-home" aria-label={t("home")} onclick={() => router.home()}>
        <Icon name="home" />
      </button>
      {#if !ending}<div class="results-stage"><Winners {view} {isWon} /></div>{/if}
      <div class="results-title">
        <h2 id="results-title" tabindex="-1">{over ? (ending ?? winnerWords(view)) : dealTitle}</h2>
        <p id="results-lead">
          {#if isDecided}
            {finishWords(view)}
          {:else if !over}
            <b>{leadWords(view)}</b>
            <span>{ahead}</span>
          {/if}
        </p>
      </div>
      <button
        class="icon-button results-trick"
        aria-label={t("last-trick")}
        title={t("last-trick")}
        onclick={onlasttrick}
      >
        <Icon name="trick" />
      </button>
    </header>
    <div class="band"></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div id="results" class="results-body" tabindex="0" role="group" aria-label={t("scores")}>
      {#if view.remark && !ending}<p class="results-remark">{words(view, view.remark)}</p>{/if}
      {#if isDecided}<Ranking {view} />{/if}
      {#if isGraded}
        <div class={{ "results-skill": over }}>
          {#await skill?.().catch(() => undefined) then loaded}
            {#if loaded}<loaded.default {view} />{/if}
          {/await}
        </div>
      {/if}
      {#if isDecided}<h3>{dealTitle}</h3>{/if}
      {#if row}<DealSheet {view} {row} />{/if}
      {#if over && view.sheet.length > 1}
        <h3>{t("scores.all")}</h3>
        <AllDeals {view} />
      {/if}
    </div>
    <div class="results-note">{@render extras.results?.(view)}</div>
    <footer>
      <div class="results-tools">
        {#if onreview}
          <button class="button" onclick={onreview}><Icon name="chart" />{t("review")}</button>
        {/if}
        {#if isWon}
          <button class="button" aria-label={t("win-picture")} onclick={share}>
            <Icon name="share" />{t("win-picture.short")}
          </button>
        {/if}
        {@render extras.resultTools?.(view)}
      </div>
      <div class="results-onward" bind:this={actions}>
        {#if extras.onward}
          {@render extras.onward(view)}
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
  {#if isWon}<Petals />{/if}
</div>
