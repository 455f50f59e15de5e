<!-- Today's deals, after those of earlier days that are still to be finished or scored. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Game } from "../../../generated/protocol";
  import { progress } from "../../storage/learning.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import { thisDay } from "../../ui/day";
  import { dateOf, daysPlayed, tryOf, type Try } from "./daily";
  import DailyDeal from "./DailyDeal.svelte";
  import { dayOf, streak } from "../../text/days";

  const GAMES: Game[] = ["callbreak", "spades"];

  let now = $state(new Date());
  let days = $state(0);
  let shown = $state.raw<{ key: string; game: Game; found: Try }[]>([]);

  /** Another tab may have played since the last look, or the day may have changed. */
  async function look(): Promise<void> {
    now = new Date();
    const today = GAMES.map((game) => `${dayOf(now)} ${game}`);
    const earlier = Object.keys(progress.daily).filter(
      (key) =>
        !today.includes(key) &&
        (!progress.daily[key]?.result || shown.some((each) => each.key === key)),
    );
    const all = await Promise.all(
      [...earlier.sort().reverse(), ...today].map(async (key) => ({
        key,
        game: GAMES.find((game) => key.includes(game)) ?? "callbreak",
        found: await tryOf(progress.daily[key]),
      })),
    );
    days = streak(await daysPlayed(), now);
    shown = all.filter(
      ({ key, found }) => today.includes(key) || ["open", "finished"].includes(found.stage),
    );
  }
  $effect(() => void (thisDay() && untrack(look)));
</script>

<Page title={t("daily")}>
  <p>
    <b>{t("daily-date", { date: now })}</b>
    {t("daily-about")}
    {#if days}<b>{t("daily-streak", { days })}</b>{/if}
  </p>
  <div class="columns">
    {#each shown as { key, game, found } (key)}
      <DailyDeal
        {key}
        {game}
        {found}
        date={new Date(`${dateOf(key)}T12:00`)}
        isToday={key === `${dayOf(now)} ${game}`}
        onstale={look}
      />
    {/each}
  </div>
</Page>
