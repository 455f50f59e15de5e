<script lang="ts">
  import type { Summary } from "../../../generated/protocol";
  import { LEVELS, PRESETS } from "../../../generated/rules";
  import { percent } from "../../table/coach/notes";
  import { settings } from "../../storage/settings.svelte";
  import { PRESET_NAMES } from "../../rules/rule-set";
  import { number, t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import LineChart from "../../ui/LineChart.svelte";
  import { countsOf, harderLevel, trend, usualAt, wasHelped, type Counts } from "./statistics";

  const { matches }: { matches: Summary[] } = $props();

  let chosen = $state<{ preset?: string; against?: string }>({});
  const preset = $derived(chosen.preset ?? matches[0]?.preset ?? "callbreak");
  const known = $derived(PRESET_NAMES.find((name) => name === preset) ?? "callbreak");
  const game = $derived(PRESETS[known].game);
  const ofGame = $derived(matches.filter((match) => match.preset === preset));
  const foes = $derived(
    [...LEVELS, "friends"].filter((foe) => ofGame.some((match) => match.opponents === foe)),
  );
  const against = $derived(foes.find((foe) => foe === chosen.against) ?? "all");
  const some = $derived(ofGame.filter((match) => against === "all" || match.opponents === against));

  const asPercent = (value: number) => percent(Math.round(value));
  const decimal = (value: number) => number(Math.round(10 * value) / 10);
  const share = (part: number, all: number) => (all ? asPercent((100 * part) / all) : "–");
  const bids = ({ deals, nils }: Counts) => deals - nils;

  const own = $derived(countsOf(some));
  const figuresOf = (counts: Counts): Record<string, string> => ({
    wins: share(counts.wins, counts.matches),
    points: decimal(counts.total / counts.deals),
    made: share(counts.made, bids(counts)),
    missed: share(counts.missed, bids(counts)),
    under: share(counts.under, bids(counts)),
    ...(game === "spades" && {
      nils: share(counts.nils_made, counts.nils),
      bags: decimal(counts.bags / counts.deals),
      // Over as many deals as the player's.
      penalties: decimal((counts.penalties * own.deals) / counts.deals),
    }),
  });

  const usual = $derived(figuresOf(usualAt(known)));
  const figures = $derived({
    matches: number(some.length),
    ...figuresOf(own),
    ...(game === "spades" && { nils: t("stats-of", { some: own.nils_made, all: own.nils }) }),
    helped: t("stats-of", { some: some.filter(wasHelped).length, all: some.length }),
  });

  /** A legend shows its line's last point, so its name says how that differs from the tile. */
  function line(name: string, style: number, figure: (counts: Counts) => number) {
    const { window, values } = trend(some, (each) => figure(countsOf(each)));
    const label = t("stats-trend.latest", { name: t(`stats.${name}`, { game }), window });
    return { name: label, style, values };
  }

  const harder = $derived(harderLevel(ofGame, settings.level));
  let raised = $state(false);
</script>

{#if matches.length}
  <Choices
    compact
    legend={t("setup-game")}
    options={PRESET_NAMES.filter((name) => matches.some((match) => match.preset === name)).map(
      (value) => ({ value: String(value), label: t(`preset-${value}`) }),
    )}
    value={preset}
    onchange={(value) => (chosen.preset = value)}
  />
  {#if foes.length > 1}
    <Choices
      compact
      legend={t("stats-against")}
      options={["all", ...foes].map((value) => ({
        value,
        label: t(
          { all: "stats-against.all", friends: "history-friends" }[value] ?? `level-${value}`,
        ),
      }))}
      value={against}
      onchange={(value) => (chosen.against = value)}
    />
  {/if}
  {#if raised}
    <p class="panel advice" role="status">
      {t("stats-harder.done", { level: t(`level-${settings.level}.bots`) })}
    </p>
  {:else if harder}
    {const { next } = $derived(harder)}
    <div class="panel advice stack">
      <p>{t("stats-harder", harder)}</p>
      <button class="button primary" onclick={() => ([settings.level, raised] = [next, true])}>
        {t("stats-harder.yes", { level: t(`level-${next}.bots`) })}
      </button>
    </div>
  {/if}
  <dl>
    {#each Object.entries(figures) as [name, figure] (name)}
      <div class="panel">
        <dt class="soft">{t(`stats.${name}`, { game })}</dt>
        <dd>{figure}</dd>
        {#if usual[name]}
          <dd class="soft">{t("level-strong.bots")}: {usual[name]}</dd>
        {/if}
      </div>
    {/each}
  </dl>
  {#if some.length > 1}
    <h2>{t("stats-trend")}</h2>
    <div class="columns">
      <LineChart
        title={t("stats.points")}
        lines={[line("points", 0, ({ total, deals }) => total / deals)]}
        format={decimal}
      />
      <LineChart
        title={t("stats.made", { game })}
        lines={[
          line("made", 0, (counts) => (100 * counts.made) / (bids(counts) || 1)),
          line("wins", 1, ({ wins, matches }) => (100 * wins) / matches),
        ]}
        range={[0, 100]}
        format={asPercent}
      />
    </div>
    <p class="soft">{t("stats-trend.detail", { window: trend(some, () => 0).window })}</p>
  {/if}
{:else}
  <p>{t("stats-none")}</p>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.5em, 24%), 1fr));
    gap: 0.3em;
  }

  dl div,
  .advice {
    padding: 0.5em 0.75em;
    line-height: 1.15;
  }

  dd:not(.soft) {
    font-size: var(--text-large);
    font-weight: 700;
  }

  .advice {
    padding-bottom: 0.75em;
    background: var(--marigold-pale);
  }
</style>
