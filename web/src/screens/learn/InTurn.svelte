<!-- A lesson's positions, or the player's own mistakes, in turn from the first that is unsolved. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Game } from "../../../generated/protocol";
  import { change, markSolved, progress } from "../../storage/learning.svelte";
  import { mistakeId } from "../../storage/progress";
  import { t } from "../../text";
  import { presetOf, type Exercise } from "./exercises";
  import Puzzle from "./Puzzle.svelte";
  import { daysUntil, putOff } from "./returns";

  interface Props {
    game: Game;
    /** Without one, these are mistakes. */
    lesson?: string;
    exercises: Exercise[];
    onback: () => void;
  }

  const { game, lesson, exercises, onback }: Props = $props();
  const unsolved = (from: number) =>
    exercises.findIndex(({ id }, at) => at >= from && !progress.solved.includes(id));
  /** A lesson that is all solved can be gone through again. */
  const isRepeat = unsolved(0) < 0;
  let at = $state(untrack(() => Math.max(unsolved(0), 0)));
  const exercise = $derived(exercises[at]);

  function next(): void {
    const following = isRepeat ? at + 1 : unsolved(at + 1);
    if (exercises[following]) at = following;
    else onback();
  }

  const mistake = () => progress.mistakes.find((each) => mistakeId(each) === exercise?.id);

  function tried(id: string, unaided: boolean): void {
    if (unaided) return markSolved(id);
    change(() => {
      const missed = mistake();
      if (missed) putOff(missed, new Date());
    });
  }

  function fate(): string {
    const waiting = mistake();
    if (!waiting) return t("puzzle-returns.never");
    return t("puzzle-returns", { days: daysUntil(waiting, new Date()) });
  }
</script>

{#if exercise}
  {#key exercise.id}
    <Puzzle
      {exercise}
      title={{
        name: t(lesson ? `lesson-name.${lesson}` : "puzzles.mistakes"),
        detail: t("puzzle-of", {
          game: t(`preset-${presetOf(exercise) ?? game}`),
          number: at + 1,
          count: exercises.length,
        }),
      }}
      {...lesson
        ? { idea: t(`lesson-idea.${lesson}`, { game }), onsolved: markSolved }
        : { ontried: tried, afterword: fate }}
      onnext={next}
      {onback}
    />
  {/key}
{/if}
