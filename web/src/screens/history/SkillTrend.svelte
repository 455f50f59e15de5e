<!-- The figure over time, against a rule for each level. -->
<script lang="ts">
  import { LOWEST_LEVEL, TREND_DEALS } from "../../../generated/protocol";
  import { LEVELS } from "../../../generated/rules";
  import { t } from "../../text";
  import { levelWords } from "./skill-words";

  const { levels }: { levels: number[] } = $props();
  const [WIDTH, LEFT, TOP, STEP] = [320, 62, 10, 26];

  const x = (at: number) => LEFT + ((WIDTH - LEFT - 4) * at) / (levels.length - 1);
  const y = (level: number) => TOP + STEP * (LEVELS.length - 1 - level);
  const [first, last] = $derived([levels[0], levels.at(-1)].map((each) => levelWords(each ?? 0)));
</script>

<figure class="panel">
  <svg
    viewBox="0 0 {WIDTH} {y(Math.max(Math.min(0, ...levels), LOWEST_LEVEL)) + TOP}"
    role="img"
    aria-label={t("skill-trend.spoken", { first: first ?? "", last: last ?? "" })}
  >
    {#each LEVELS as name, level (name)}
      <path d="M{LEFT} {y(level)}H{WIDTH}" />
      <text x={LEFT - 5} y={y(level) + 4}>{t(`level-${name}`)}</text>
    {/each}
    <polyline points={levels.map((level, at) => `${x(at)},${y(level)}`).join(" ")} />
  </svg>
  <figcaption class="soft">{t("skill-trend.detail", { deals: TREND_DEALS })}</figcaption>
</figure>

<style>
  figure {
    padding: var(--gap) 0.75em;
    text-align: center;
  }

  svg {
    display: block;
    max-width: 28em;
    margin: 0 auto var(--gap);
  }

  path {
    stroke: var(--paper-line);
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
    text-anchor: end;
  }

  polyline {
    fill: none;
    stroke: var(--line-0);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
