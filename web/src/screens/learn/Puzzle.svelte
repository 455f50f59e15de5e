<!-- One position with a right answer. Once that is found, the deal can be played on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { HostMessage, TableView, Verdict } from "../../../generated/protocol";
  import { moveLabel } from "../../table/coach/notes";
  import Worded from "../../table/coach/Worded.svelte";
  import { cardsIn, words } from "../../table/places";
  import type { Playback } from "../../table/playback.svelte";
  import Tool from "../../table/Tool.svelte";
  import { t } from "../../text";
  import type { Exercise } from "./exercises";
  import LessonTable from "./LessonTable.svelte";
  import { drawback } from "./misses";

  interface Props {
    exercise: Exercise;
    title: { name: string; detail: string };
    /** A lesson's idea, said before the move. A puzzle gives nothing away. */
    idea?: string;
    /** Called once: at the first miss or hint, or else at the right answer. */
    ontried?: (id: string, unaided: boolean) => void;
    onsolved?: (id: string) => void;
    /** Said after the right answer. */
    afterword?: () => string;
    onnext: () => void;
    onback: () => void;
  }

  const { exercise, title, idea, ontried, onsolved, afterword, onnext, onback }: Props = $props();
  let solved = $state(false);
  let misses = $state(0);
  let isTried = false;
  let playing = $state.raw<Playback>();
  let playsOn = false;
  /** From the second miss on, the better move is named. */
  const clue = $derived(misses > 1 && playing?.verdict?.held && playing.verdict.choice.reason);
  const named = $derived(clue && playing?.view ? cardsIn(playing.view, clue) : []);

  function overhear(message: HostMessage): void {
    if (message.type !== "hint" && message.type !== "verdict") return;
    const isRight = message.type === "verdict" && !message.held;
    if (!isTried) ontried?.(exercise.id, isRight);
    isTried = true;
    if (isRight) onsolved?.(exercise.id);
    solved ||= isRight;
    misses += Number(message.type === "verdict" && message.held);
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
      return [t("puzzle-right"), ...why.map((each) => words(view, each)), afterword?.()].join(" ");
    if (clue) return `${t("puzzle-wrong.plain")} ${words(view, clue)}`;
    const { cost, reason } = choice;
    const [bid, loss] = [Number(typeof move === "number"), reason && drawback(reason)];
    return [
      cost
        ? t("puzzle-wrong", { bid, move: moveLabel(move), cost: words(view, cost) })
        : t("puzzle-wrong.plain"),
      loss ? words(view, loss) : t("puzzle-wrong.again"),
    ].join(" ");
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
