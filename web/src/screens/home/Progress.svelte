<!-- How the player is getting on: the ladder, today's deal with the streak, and the skill figure. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";

  import type { Game, Summary } from "../../../generated/protocol";
  import { engine } from "../../hosts/device/engine.svelte";
  import { readable, summaries } from "../../hosts/device/summaries";
  import { getAll } from "../../storage/entries";
  import { skillLevel } from "../../storage/skill";
  import { t } from "../../text";
  import { dayOf, streak } from "../../text/days";
  import { thisDay } from "../../ui/day";
  import { router } from "../../ui/router.svelte";
  import { gradeHistory, grading } from "../history/grading.svelte";
  import { levelWords } from "../history/skill-words";
  import { shown } from "../history/tab.svelte";
  import { daysPlayed } from "../learn/daily";
  import Ladder from "./Ladder.svelte";
  import Tile from "./Tile.svelte";

  const IDLE_MS = 3000;

  const { game }: { game: Game } = $props();
  const level = $derived(grading.rated[game]?.rating?.level ?? skillLevel(game));

  let matches = $state.raw<Summary[]>();
  void getAll("summaries").then(({ all }) => (matches ??= readable(all)));

  async function catchUp(signal: AbortSignal): Promise<void> {
    for await (const [all] of summaries()) {
      if (signal.aborted) return;
      matches = readable(all);
    }
    await gradeHistory(signal);
  }

  // Past matches are summed up and graded while this screen lies idle.
  $effect(() => {
    if (engine.state !== "ready") return;
    const signal = getAbortSignal();
    const idle = setTimeout(() => catchUp(signal).catch(console.warn), IDLE_MS);
    return () => clearTimeout(idle);
  });

  let played = $state.raw<string[]>([]);
  $effect(() => {
    const signal = getAbortSignal();
    void daysPlayed().then((days) => signal.aborted || (played = days));
  });
  const isPlayed = $derived(played.includes(dayOf(thisDay())));
  const days = $derived(streak(played, thisDay()));
  const today = $derived(t(isPlayed ? "daily-state.played" : "daily-state.new"));

  function openSkill(): void {
    shown.tab = "skill";
    router.go("history");
  }
</script>

{#if matches}<Ladder {game} {matches} />{/if}
<div>
  <Tile
    icon={isPlayed ? "check" : "calendar"}
    label={t("daily")}
    detail={days ? `${today} · ${t("daily-state.streak", { days })}` : today}
    onclick={() => router.go("daily")}
  />
  <Tile
    icon="gauge"
    label={t("your-skill")}
    detail={level === undefined ? t("your-skill.none") : levelWords(level)}
    onclick={openSkill}
  />
</div>

<style>
  div {
    display: flex;
    grid-row: 2;
    gap: inherit;
  }
</style>
