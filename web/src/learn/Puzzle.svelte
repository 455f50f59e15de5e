<!-- One position with a right answer. Once that is found, the deal can be played on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { HostMessage, TableView, Verdict } from "../../generated/protocol";
  import { moveLabel } from "../coach/notes";
  import Worded from "../coach/Worded.svelte";
  import { cardsIn, words } from "../table/places";
  import type { Playback } from "../table/playback.svelte";
  import Tool from "../table/Tool.svelte";
  import { t } from "../text";
  import type { Exercise } from "./exercises";
  import LessonTable from "./LessonTable.svelte";
  import { markSolved } from "../storage/learning.svelte";

  interface Props {
    exercise: Exercise;
    title: { name: string; detail: string };
    /** A lesson's idea, said before the move. A puzzle gives nothing away. */
    idea: string | undefined;
    onnext: () => void;
    onback: () => void;
  }

  const { exercise, title, idea, onnext, onback }: Props = $props();
  let solved = $state(false);
  let misses = $state(0);
  let hinted = false;
  let playing = $state.raw<Playback>();
  let playsOn = false;
  /** From the second miss on, the reason is given. */
  const clue = $derived(misses > 1 && playing?.verdict?.held && playing.verdict.choice.reason);
  const named = $derived(clue && playing?.view ? cardsIn(playing.view, clue) : []);

  function overhear(message: HostMessage): void {
    hinted ||= message.type === "hint";
    if (message.type !== "verdict") return;
    solved = !message.held;
    misses += Number(message.held);
    // The player's own mistake comes back until it is solved unaided.
    if (solved && (exercise.answers.length || !(hinted || misses))) markSolved(exercise.id);
  }

  function playOn(): void {
    playsOn = true;
    playing?.goOn();
  }

  function task(view: TableView): string {
    const { bid, side_bid, side_won } = view.seats[0] ?? { bid: null, side_bid: 0, side_won: 0 };
    const game = view.rules.game;
    if (bid === null) return t("puzzle-task.bid", { game });
    return t(bid ? "puzzle-task" : "puzzle-task.nil", {
      game,
      needs: Math.max(side_bid - side_won, 0),
    });
  }

  function comment(view: TableView, { held, move, choice, why }: Verdict): string {
    if (!held)
      return [
        t("puzzle-right"),
        ...why.slice(0, typeof move === "number" ? 2 : 1).map((each) => words(view, each)),
      ].join(" ");
    const { cost } = choice;
    if (clue) return `${t("puzzle-wrong.plain")} ${words(view, clue)}`;
    if (!cost) return t("puzzle-wrong.again");
    const bid = Number(typeof move === "number");
    return t("puzzle-wrong", { bid, move: moveLabel(move), cost: words(view, cost) });
  }
</script>

{#snippet message(playback: Playback, usual: Snippet)}
  {const { view, verdict, hint } = $derived(playback)}
  {#if view && verdict}
    <div
      class={["hint beside", verdict.held ? "wrong" : "right"]}
      {@attach () => void (playing = playback)}
    >
      <p><Worded text={comment(view, verdict)} /></p>
      {#if !verdict.held}{@render onward()}{/if}
    </div>
  {:else if view?.legal.length && !solved && !hint}
    <p class="hint">{idea} {task(view)}</p>
  {:else}
    {@render usual()}
  {/if}
{/snippet}

{#snippet onward()}
  <button class="button primary" onclick={onnext}>{t("puzzle-next")}</button>
{/snippet}

{#snippet tools()}
  {#if playing?.moment?.kind === "resting" && playing.verdict}
    <Tool icon="next" label={t("puzzle-play-on")} enabled onclick={playOn} />
  {:else}
    <Tool icon="next" label={t(solved ? "puzzle-next" : "puzzle-skip")} enabled onclick={onnext} />
  {/if}
{/snippet}

<LessonTable
  request={{ op: "exercise", place: exercise.place, answers: exercise.answers }}
  extras={{
    title,
    named,
    message,
    tools,
    onward,
    onback,
    lingers: () => !playsOn && !!playing?.verdict,
  }}
  {overhear}
/>

<style>
  div.hint.right {
    background: var(--leaf-pale);
  }

  div.hint.wrong {
    background: var(--rose-pale);
  }
</style>
