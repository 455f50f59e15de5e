<!-- A figure and its range, along the bots' levels. -->
<script lang="ts">
  import { LOWEST_LEVEL, type Rating } from "../../../generated/protocol";
  import { LEVELS } from "../../../generated/rules";
  import { t } from "../../text";
  import { levelWords } from "./skill-words";

  const { rating }: { rating: Rating } = $props();
  const { level, low, high } = $derived(rating);

  /** The last half step is room for the last name. */
  const across = (at: number) => (100 * (at - LOWEST_LEVEL)) / (LEVELS.length - 0.5 - LOWEST_LEVEL);
</script>

<div
  class="scale"
  role="img"
  aria-label={t("skill.range", { low: levelWords(low), high: levelWords(high) })}
>
  <i class="track" style:width="{across(LEVELS.length - 1)}%"></i>
  <i class="range" style:left="{across(low)}%" style:right="{100 - across(high)}%"></i>
  {#each LEVELS as name, at (name)}
    <span style:left="{across(at)}%">{t(`level-${name}`)}</span>
  {/each}
  <i class="figure" style:left="{across(level)}%"></i>
</div>

<style>
  .scale {
    position: relative;
    height: 2.9em;
    margin-inline-start: 0.5em;
  }

  .scale > * {
    position: absolute;
    top: 0;
    border-radius: 1em;
  }

  .track {
    top: 0.5em;
    height: 0.25em;
    background: var(--paper-line);
  }

  .range {
    height: 1.25em;
    margin-inline: -0.2em;
    background: var(--marigold);
  }

  .figure {
    top: 0.125em;
    width: 1em;
    height: 1em;
    border: 2px solid var(--on-dark);
    background: var(--sindoor-deep);
    translate: -50%;
  }

  span {
    padding-top: 1.9em;
    border-radius: 0;
    background: linear-gradient(var(--control-line) 0 0) top / 2px 1.7em no-repeat;
    font-size: var(--text-small);
    white-space: nowrap;
    translate: -50%;
  }
</style>
