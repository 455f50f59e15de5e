<script lang="ts">
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import DailyDeal from "./DailyDeal.svelte";
  import { dayOf, streak } from "./days";
  import { progress } from "../storage/learning.svelte";

  const now = new Date();
  const played = $derived(
    Object.entries(progress.daily).flatMap(([key, entry]) =>
      entry?.result ? key.slice(0, 10) : [],
    ),
  );
  const days = $derived(streak(played, now));
</script>

<Page title={t("daily")}>
  <p>
    <b>{t("daily-date", { date: now })}</b>
    {t("daily-about")}
    {#if days}<b>{t("daily-streak", { days })}</b>{/if}
  </p>
  {#each ["callbreak", "spades"] as const as game (game)}<DailyDeal
      {game}
      {now}
      date={dayOf(now)}
    />{/each}
</Page>
