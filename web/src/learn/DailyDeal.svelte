<!-- Today's deal of one game: to play, to go on with, or scored against `expert`. -->
<script lang="ts">
  import { onDestroy } from "svelte";

  import type { Game } from "../../generated/protocol";
  import { fromHome } from "../addresses";
  import { rivalry, study } from "../coach/study";
  import { startDaily } from "../device/start";
  import { store } from "../storage/matches.svelte";
  import { newId } from "../ids";
  import { router } from "../router.svelte";
  import { signed, t } from "../text";
  import Share from "../ui/Share.svelte";
  import { change, progress, type DailyEntry } from "../storage/learning.svelte";

  const { game, date, now }: { game: Game; date: string; now: Date } = $props();
  const key = $derived(`${date} ${game}`);
  const entry = $derived(progress.daily[key]);
  /** The result while its grades are still coming. */
  let partial = $state.raw<DailyEntry["result"]>();
  const result = $derived(entry?.result ?? partial);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  async function look(entry: DailyEntry | undefined): Promise<"new" | "open" | "done"> {
    if (entry?.result) return "done";
    const found = entry && (await store.record(entry.id));
    if (!entry || !found) return "new";
    if (!found.over) return (await store.read(entry.id)) ? "open" : "new";
    void score(entry.id, found.record);
    return "done";
  }

  async function score(id: string, record: string): Promise<void> {
    const found = await rivalry(record, 0, 1, leaving.signal);
    if (!found) return;
    partial = { own: found.own, expert: found.expert, grades: [] };
    for await (const finding of study({ op: "review", record, seat: 0, deal: 1 }, leaving.signal)) {
      if (finding.type === "graded" && finding.grade !== "forced")
        partial = { ...partial, grades: [...partial.grades, finding.grade] };
    }
    if (!leaving.signal.aborted) change(({ daily }) => (daily[key] = { id, result: partial }));
  }

  function begin(): void {
    const id = `daily-${newId()}`;
    change(({ daily }) => (daily[key] = { id }));
    startDaily(id, game, date);
  }

  const SQUARES: Record<string, string> = {
    good: "🟩",
    inaccuracy: "🟨",
    mistake: "🟧",
    blunder: "🟥",
  };
  const ahead = $derived(result ? Math.sign(result.own.charged - result.expert.charged) : 0);
  const marks = $derived(result?.grades.map((grade) => SQUARES[grade]).join(""));
  const looking = (() => look(entry))();
</script>

<section class="panel" aria-label={t(`preset-${game}`)}>
  <h2>{t(`preset-${game}`)}</h2>
  {#await looking then state}
    {#if result}
      <p role="status"><b>{t("daily-verdict", { ahead })}</b></p>
      <table>
        <tbody>
          {#each [["you", result.own], ["level-expert", result.expert]] as const as [who, each] (who)}
            <tr>
              <th scope="row">{t(who)}</th>
              <td>{t("bid-and-won", { game, bid: each.bid, won: each.won })}</td>
              <th>{signed(each.charged)}</th>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if result.own.bags || result.expert.bags}<p class="soft">{t("daily-bags")}</p>{/if}
      <p class="marks" aria-hidden="true">
        {#each result.grades as grade, at (at)}<i class="grade-{grade}"></i>{/each}
      </p>
      <p class="soft" aria-hidden="true">{t("daily-marks")}</p>
      {#if entry?.result}
        <div>
          <button class="button" onclick={() => router.enter(`review/${entry.id}`)}>
            {t("review")}
          </button>
          <Share
            text={[
              t("daily-share", { game: t(`preset-${game}`), date: now, ahead }),
              marks,
              fromHome("#/daily"),
            ].join("\n")}
          />
        </div>
      {:else}
        <progress aria-label={t("review-progress")}></progress>
      {/if}
    {:else if state === "done"}
      <p role="status">{t("daily-scoring")}</p>
      <progress aria-label={t("daily-scoring")}></progress>
    {:else}
      <button
        class="button primary"
        onclick={() => (state === "open" ? router.go(`play/${entry?.id}`) : begin())}
      >
        {t(state === "open" ? "continue" : "daily-play")}
      </button>
    {/if}
  {/await}
</section>

<style>
  section {
    display: grid;
    gap: var(--gap);
    padding: 0.75em 0.75em 1em;
  }

  th:first-child {
    text-align: start;
  }

  th:last-child {
    text-align: end;
  }

  div,
  .marks {
    display: flex;
    gap: var(--gap);
  }

  div > :global(*) {
    flex: 1;
  }

  .marks {
    gap: 0.2em;
    height: 1.1em;
  }

  i {
    width: 1.1em;
    border-radius: 0.2em;
    background: var(--grade);
  }
</style>
