<!-- Each game's rating, and its course over the latest matches. -->
<script lang="ts">
  import { PROVISIONAL_MATCHES, type Ratings } from "../../../generated/protocol";
  import { askAsPlayer } from "../../hosts/server/profile";
  import { number, t } from "../../text";
  import LineChart from "../../ui/LineChart.svelte";
  import { router } from "../../ui/router.svelte";
  import Row from "../../ui/Row.svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const STEP = 25;

  const attempt = new Attempt();
  let found = $state.raw<Ratings>();
  const load = () => attempt.run(async () => (found = await askAsPlayer<Ratings>("ratings")));
  void load();

  const around = (values: number[]): [number, number] => [
    STEP * (Math.ceil(Math.min(...values) / STEP) - 1),
    STEP * (Math.floor(Math.max(...values) / STEP) + 1),
  ];

  function describe(matches: number): string {
    const played = t("own-rating.matches", { count: matches });
    const count = PROVISIONAL_MATCHES - matches;
    return count > 0 ? `${played} · ${t("own-rating.provisional", { count })}` : played;
  }
</script>

<Problem {attempt} retry={load} />
{#if found}
  {#each ["callbreak", "spades"] as game (game)}
    {const own = $derived(found.ratings.find((each) => each.game === game))}
    {const name = $derived(t(`preset-${game}`))}
    <section class="stack">
      <h2>
        {name}{#if own}<span>{number(own.rating)}</span>{/if}
      </h2>
      <p class="soft">{own ? describe(own.matches) : t("own-rating.none")}</p>
      {#if own}
        <LineChart
          title={t("own-rating.chart", { name })}
          lines={[{ name: t("own-rating"), style: 0, strong: true, values: own.history }]}
          range={around(own.history)}
          format={number}
        />
      {/if}
      <Row title={t("leaders.of", { name })} onclick={() => router.enter(`leaders/${game}`)} />
    </section>
  {/each}
  <p class="soft">{t("own-rating.about")}</p>
{/if}

<style>
  h2 {
    display: flex;
    justify-content: space-between;
  }
</style>
