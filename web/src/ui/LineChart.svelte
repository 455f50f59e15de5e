<!-- Lines over a shared run of points. The legend gives each line's last value. -->
<script lang="ts">
  interface Props {
    title: string;
    /** `style` picks one of five colours, each with its own dashes. */
    lines: { name: string; style: number; strong?: boolean; values: number[] }[];
    format: (value: number) => string;
    /** How many points there will be, if not all are known yet. */
    count?: number;
    range?: [number, number];
    labels?: [at: number, text: string][];
    dots?: { at: number; value: number; kind: string }[];
    /** Draws an upright rule every so many points. */
    period?: number;
    onpick?: (at: number) => void;
  }

  const {
    title,
    lines,
    format,
    labels = [],
    dots = [],
    period,
    onpick,
    ...given
  }: Props = $props();
  const [WIDTH, HEIGHT, LEFT, TOP] = [320, 120, 36, 8];
  const DASHES = ["", "6 2", "2 2", "8 2 2 2", "4 5"];
  const MOST_LABELS = 12;

  const last = $derived(Math.max((given.count ?? lines[0]?.values.length ?? 0) - 1, 1));
  const [low, high] = $derived.by(() => {
    const all = lines.flatMap(({ values }) => values);
    return given.range ?? [Math.floor(Math.min(0, ...all)), Math.ceil(Math.max(1, ...all))];
  });
  const x = (at: number) => LEFT + ((WIDTH - LEFT - 8) * at) / last;
  const y = (value: number) => TOP + (HEIGHT * (high - value)) / (high - low);
  const levels = $derived(
    [low, low < 0 ? 0 : high / 2, high].filter(
      (level, at) => at !== 1 || Math.min(y(low) - y(level), y(level) - y(high)) > 12,
    ),
  );

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const across = (((event.clientX - box.x) / box.width) * WIDTH - LEFT) / (x(last) - LEFT);
    onpick?.(Math.round(Math.min(Math.max(across, 0), 1) * last));
  }
</script>

<figure class="panel">
  <svg
    viewBox="0 0 {WIDTH} {TOP + HEIGHT + (labels.length ? 18 : 8)}"
    class={{ pickable: onpick }}
    role="img"
    aria-label={title}
    onpointerup={pick}
  >
    {#each levels as level (level)}
      <path class="rule" d="M{LEFT} {y(level)}H{WIDTH}" />
      <text x={LEFT - 3} y={y(level) + 4} text-anchor="end">{format(level)}</text>
    {/each}
    {#each { length: period ? Math.ceil(last / period) : 0 }, at}
      <path class="rule" d="M{x(at * (period ?? 0))} {TOP}v{HEIGHT}" />
    {/each}
    {#each labels as [at, text], order (at)}
      {#if order % Math.ceil(labels.length / MOST_LABELS) === 0}
        <text x={x(at)} y={TOP + HEIGHT + 14} text-anchor="middle">{text}</text>
      {/if}
    {/each}
    {#each lines as { style, strong, values }, line (line)}
      <polyline
        points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")}
        stroke="var(--line-{style})"
        stroke-width={strong ? 3 : 1.75}
        stroke-dasharray={DASHES[style]}
      />
    {/each}
    {#each dots as { at, value, kind }, dot (dot)}
      <circle class={kind} cx={x(at)} cy={y(value)} r="4" />
    {/each}
  </svg>
  <figcaption>
    {#each lines as { name, style, values }, line (line)}
      <span>
        <svg viewBox="0 0 22 4" aria-hidden="true">
          <path
            d="M0 2h22"
            stroke="var(--line-{style})"
            stroke-width="3"
            stroke-dasharray={DASHES[style]}
          />
        </svg>
        <bdi>{name}</bdi>:
        <b>{format(values.at(-1) ?? 0)}</b>
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    padding: var(--gap);
  }

  figure > svg {
    display: block;
  }

  .pickable {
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
