<!-- Each side's chance of winning the match, trick by trick. A tap opens that trick. -->
<script lang="ts">
  import type { Outline } from "../../generated/protocol";
  import { percent } from "../coach/notes";
  import { sideName } from "../table/places";
  import { number, t } from "../text";
  import { isMistake, type Cursor, type Findings } from "./findings.svelte";

  interface Props {
    findings: Findings;
    outline: Outline;
    onshow: (moment: Cursor) => void;
  }

  const { findings, outline, onshow }: Props = $props();
  const [WIDTH, HEIGHT, LEFT, TOP, POINTS] = [320, 132, 32, 8, 14];
  /** So that the lines differ by more than their colour. */
  const DASHES = ["", "6 2", "2 2", "8 2 2 2"];

  const first = $derived(outline.deals[0]?.number ?? 1);
  const last = $derived(POINTS * outline.deals.length - 1);
  const chances = $derived(findings.prospects.flatMap((each) => each.chances));
  const x = (point: number) => LEFT + ((WIDTH - LEFT - 5) * point) / last;
  const y = (chance: number) => TOP + HEIGHT * (1 - chance);

  const lines = $derived(
    outline.sides.map((seats) => {
      const own = seats.includes(outline.seat);
      const [seat = 0] = own ? [outline.seat] : seats;
      const step = (seat - outline.seat + 4) % 4;
      return {
        own,
        name: sideName(outline, seats),
        colour: `var(--seat-${step})`,
        dashes: DASHES[step],
        values: chances.map((point) => point[seat] ?? 0),
      };
    }),
  );
  const every = $derived(Math.ceil(outline.deals.length / 12));

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const across = (((event.clientX - box.x) / box.width) * WIDTH - LEFT) / (x(last) - LEFT);
    const point = Math.round(Math.min(Math.max(across, 0), 1) * last);
    onshow({ deal: first + Math.floor(point / POINTS), move: 4 * (point % POINTS) + 3 });
  }
</script>

<figure class="panel">
  <svg
    viewBox="0 0 {WIDTH} {TOP + HEIGHT + 18}"
    role="img"
    aria-label={t("review-chart")}
    onpointerup={pick}
  >
    {#each [0, 50, 100] as chance (chance)}
      <path class="rule" d="M{LEFT} {y(chance / 100)}H{WIDTH}" />
      <text x={LEFT - 3} y={y(chance / 100) + 4} text-anchor="end">{percent(chance)}</text>
    {/each}
    {#each outline.deals as deal, at (at)}
      <path class="rule" d="M{x(POINTS * at)} {TOP}v{HEIGHT}" />
      {#if at % every === 0}
        <text x={x(POINTS * at + 6.5)} y={TOP + HEIGHT + 14} text-anchor="middle">
          {outline.deals.length > 6 ? number(deal.number) : t("deal-scored", { deal: deal.number })}
        </text>
      {/if}
    {/each}
    {#each lines as { own, colour, dashes, values }, side (side)}
      <polyline
        points={values.map((chance, point) => `${x(point)},${y(chance)}`).join(" ")}
        stroke={colour}
        stroke-width={own ? 3 : 1.5}
        stroke-dasharray={dashes}
      />
    {/each}
    {#each findings.graded.filter(isMistake) as { deal, move, grade } (`${deal} ${move}`)}
      {const point = $derived(POINTS * (deal - first) + Math.floor(move / 4))}
      <circle
        class="grade-{grade}"
        cx={x(point)}
        cy={y(chances[point]?.[outline.seat] ?? 0)}
        r="4"
      />
    {/each}
  </svg>
  <figcaption>
    {#each lines as { own, name, colour, dashes, values }, side (side)}
      <span>
        <svg viewBox="0 0 22 4" aria-hidden="true">
          <path d="M0 2h22" stroke={colour} stroke-width={own ? 4 : 2} stroke-dasharray={dashes} />
        </svg>
        <bdi>{name}</bdi>
        {percent(Math.round(100 * (values.at(-1) ?? 0)))}
      </span>
    {/each}
  </figcaption>
</figure>
<p class="soft">{t("review-chart.detail")}</p>

<style>
  figure {
    padding: var(--gap);
  }

  figure > svg {
    display: block;
    cursor: pointer;
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }

  .rule {
    stroke: var(--paper-line);
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--grade);
    stroke: var(--ink);
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: center;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  figcaption svg {
    width: 1.6em;
    vertical-align: middle;
  }
</style>
