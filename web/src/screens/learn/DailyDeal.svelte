<!-- One day's deal of one game: to play, to go on with, or scored against `expert`. -->
<script lang="ts">
  import { getAbortSignal, untrack } from "svelte";

  import type { Game } from "../../../generated/protocol";
  import { fromHome } from "../../ui/addresses";
  import { router } from "../../ui/router.svelte";
  import { progress } from "../../storage/learning.svelte";
  import type { DailyEntry } from "../../storage/progress";
  import { signed, t } from "../../text";
  import Share from "../../ui/Share.svelte";
  import { playToday, score, type Try } from "./daily";

  interface Props {
    /** Of its entry in the progress. */
    key: string;
    game: Game;
    found: Try;
    date: Date;
    isToday: boolean;
    /** Called when `found` turns out to be out of date. */
    onstale: () => void;
  }

  const { key, game, found, date, isToday, onstale }: Props = $props();
  const entry = $derived(progress.daily[key]);
  /** The result while its grades are still coming. */
  let partial = $state.raw<DailyEntry["result"]>();
  const result = $derived(entry?.result ?? partial);
  const unscored = $derived(!entry?.result && found.stage === "finished" && found.record);
  // Each look at the day brings the key anew, which must not start the scoring again.
  $effect(() => {
    if (unscored)
      score(
        untrack(() => key),
        unscored,
        (soFar) => (partial = soFar),
        getAbortSignal(),
      );
  });

  async function play(): Promise<void> {
    if (found.stage === "open") router.go(`play/${entry?.id}`);
    else if (!(await playToday(game))) onstale();
  }

  const name = $derived(t(`preset-${game}`));
  const title = $derived(isToday ? name : t("daily-earlier", { game: name, date }));

  const SQUARES: Record<string, string> = {
    good: "🟩",
    inaccuracy: "🟨",
    mistake: "🟧",
    blunder: "🟥",
  };
  const ahead = $derived(result ? Math.sign(result.own.charged - result.expert.charged) : 0);
  const marks = $derived(result?.grades.map((grade) => SQUARES[grade]).join(""));
</script>

<section class="panel" aria-label={title}>
  <h2>{title}</h2>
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
        {#if found.stage === "finished" && found.isStored}<button
            class="button"
            onclick={() => router.enter(`review/${entry.id}`)}
          >
            {t("review")}
          </button>{/if}
        <Share
          text={[t("daily-share", { game: name, date, ahead }), marks, fromHome("#/daily")].join(
            "\n",
          )}
        />
      </div>
    {:else}
      <progress aria-label={t("review-progress")}></progress>
    {/if}
  {:else if found.stage === "finished"}
    <p role="status">{t("daily-scoring")}</p>
    <progress aria-label={t("daily-scoring")}></progress>
  {:else if found.stage === "given-up"}
    <p>{t("daily-given-up")}</p>
  {:else}
    <button class="button primary" onclick={play}>
      {t(found.stage === "open" ? "continue" : "daily-play")}
    </button>
  {/if}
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
