<!-- The cards that the player has been dealt, against what chance predicts. -->
<script lang="ts">
  import type { Summary } from "../../../generated/protocol";
  import { number, t } from "../../text";
  import { luck } from "./statistics";

  const { matches }: { matches: Summary[] } = $props();
  const hands = $derived(matches.flatMap((match) => match.spades).length);
  const KINDS = [
    ["spades", 13],
    ["honours", 16],
  ] as const;
  const [BARS, STEP, HEIGHT] = [10, 32, 90];

  /** The last bar stands for that many and more. */
  const folded = (shares: number[]) => [
    ...shares.slice(0, BARS - 1),
    shares.slice(BARS - 1).reduce((a, b) => a + b),
  ];
  const fixed = (value: number) => number(Math.round(100 * value) / 100);
</script>

<p>{hands ? t("luck-about", { hands }) : t("luck-none")}</p>
{#if matches.some((match) => !match.spades.length)}<p class="soft">{t("luck-left-out")}</p>{/if}
{#if matches.some((match) => match.spades.length > match.deals)}
  <p class="soft">{t("luck-counted.thrown")}</p>
{/if}
{#if matches.some((match) => match.jokers)}<p class="soft">{t("luck-counted.jokers")}</p>{/if}
<div class="columns">
  {#each hands ? KINDS : [] as [kind, cards] (kind)}
    {const { chances, shares, mean, low, high, side } = $derived(
      luck(
        matches.flatMap((match) => match[kind]),
        cards,
      ),
    )}
    {const scale = $derived(HEIGHT / Math.max(...shares, ...chances))}
    <figure class="panel stack">
      <figcaption><b>{t(`luck.${kind}`)}</b></figcaption>
      <svg viewBox="0 -4 {BARS * STEP} {HEIGHT + 22}" aria-hidden="true">
        {#each folded(shares) as share, count (count)}
          {const chance = $derived(folded(chances)[count] ?? 0)}
          <rect
            x={count * STEP + 6}
            y={HEIGHT - share * scale}
            width={STEP - 12}
            height={share * scale}
          />
          <path d="M{count * STEP + 2} {HEIGHT - chance * scale}h{STEP - 4}" />
          <text x={(count + 0.5) * STEP} y={HEIGHT + 15}>
            {number(count)}{count === BARS - 1 ? "+" : ""}
          </text>
        {/each}
      </svg>
      <p class="soft key" aria-hidden="true">
        <i class="yours"></i>{t("luck.yours")}<i></i>{t("luck.chance")}
      </p>
      <p>{t("luck-verdict", { mean: fixed(mean), low: fixed(low), high: fixed(high), side })}</p>
    </figure>
  {/each}
</div>

<style>
  figure {
    padding: 0.6em 0.75em;
    line-height: 1.2;
  }

  rect {
    fill: var(--marigold-deep);
  }

  path {
    stroke: var(--ink);
    stroke-width: 2.5;
  }

  text {
    fill: var(--ink-soft);
    font-size: 13px;
    text-anchor: middle;
  }

  .key {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }

  i {
    width: 1.2em;
    height: 2.5px;
    margin-left: 0.6em;
    background: var(--ink);
  }

  .yours {
    height: 0.8em;
    background: var(--marigold-deep);
  }
</style>
