<!-- Grades each deal while its score is being read, and at the end sets skill apart from luck. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";

  import type { Rated, TableView } from "../../../generated/protocol";
  import { engine } from "../../hosts/device/engine.svelte";
  import type { Grades } from "../../storage/skill";
  import { t } from "../../text";
  import { gradeHistory, gradeMatch, grading, rate } from "./grading.svelte";
  import { asPoints, levelWords } from "./skill-words";

  const { view }: { view: TableView } = $props();
  const { id, record, seat } = $derived(view);
  const deals = $derived(view.sheet.length);
  const over = $derived(view.phase === "over");

  let line = $state<string>();

  function words(grades: Grades, { rating, unit }: Rated): string {
    const lost = grades.flatMap((grade) => grade?.lost ?? []).reduce((a, b) => a + b, 0);
    const luck = Math.round(grades.reduce((sum, grade) => sum + (grade?.luck ?? 0), 0));
    const skill = rating
      ? t("skill-line.play", { level: levelWords(rating.level), lost: asPoints(lost, unit, 10) })
      : t("skill-line.helped");
    const side = luck > 0 ? "better" : luck < 0 ? "worse" : "average";
    const count = Math.abs(luck) * unit;
    return `${skill}\n${t(`skill-luck.${side}`, { count, points: count })}`;
  }

  async function weigh(record: string, seat: number, signal: AbortSignal): Promise<void> {
    const grades = await gradeMatch({ id, record, seat, deals }, signal);
    if (!grades || signal.aborted || !over) return;
    const rated = await rate(grades);
    line = rated && words(grades, rated);
    await gradeHistory(signal);
  }

  $effect(() => {
    if (engine.state === "ready" && record && seat !== null)
      void weigh(record, seat, getAbortSignal());
  });
</script>

{#if over && engine.state === "idle"}
  <!-- Someone who came by a table's link has not downloaded Python, and may not wish to. -->
  <button class="button" onclick={() => engine.start()}>{t("skill-line.ask")}</button>
{:else if over && engine.state !== "failed"}
  <p class={{ soft: !line }} aria-live="polite">
    {line ?? t(grading.isBatteryLow ? "skill.battery" : "skill-line.waiting")}
  </p>
{/if}

<style>
  p {
    white-space: pre-line;
  }
</style>
