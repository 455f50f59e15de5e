<!-- On a wide screen, what a phone keeps in sheets: the scores, the cards played and the coach. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import { t } from "../text";
  import HintDetails from "./coach/HintDetails.svelte";
  import Tracker from "./coach/Tracker.svelte";
  import Worded from "./coach/Worded.svelte";
  import { words } from "./places";
  import type { Playback } from "./playback.svelte";
  import AllDeals from "./scores/AllDeals.svelte";

  const { playback, view, inert }: { playback: Playback; view: TableView; inert: boolean } =
    $props();
  const { hint } = $derived(playback);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<aside aria-label={t("beside")} tabindex="0" {inert}>
  <div class="band"></div>
  {#if view.tracker}
    <details open>
      <summary><h2>{t("tracker")}</h2></summary>
      <Tracker {view} tracker={view.tracker} />
    </details>
  {/if}
  {#if view.hints && view.seat !== null}
    <details open>
      <summary><h2>{t("settings-coach")}</h2></summary>
      {#if hint && hint.choices.length > 1}
        {#key hint}<HintDetails {playback} {view} {hint} />{/key}
      {:else if hint?.reasons.length}
        <p><Worded text={hint.reasons.map((reason) => words(view, reason)).join(" ")} /></p>
      {:else}
        <p class="soft">{t("beside.coach")}</p>
      {/if}
    </details>
  {/if}
  <details open>
    <summary><h2>{t("scores")}</h2></summary>
    <AllDeals {view} />
  </details>
</aside>

<style>
  aside {
    position: fixed;
    inset: 0 0 0 auto;
    width: var(--beside);
    overflow: hidden auto;
    outline-offset: -3px;
    background: var(--paper);
    font-size: 0.9375rem;
  }

  details {
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--paper-line);
  }

  details[open] {
    padding-bottom: var(--gap);
  }

  summary {
    align-content: center;
    min-height: var(--target);
    color: var(--red-ink);
    cursor: pointer;
  }

  h2 {
    display: inline;
    font: 700 1.125em var(--font);
  }
</style>
