<!-- The positions of one lesson or grade in turn, from the first that is unsolved. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Game } from "../../generated/protocol";
  import { t } from "../text";
  import { GRADES, presetOf, type Exercise } from "./exercises";
  import { progress } from "../storage/learning.svelte";
  import Puzzle from "./Puzzle.svelte";

  interface Props {
    game: Game;
    topic: string;
    exercises: Exercise[];
    onback: () => void;
  }

  const { game, topic, exercises, onback }: Props = $props();
  const isLesson = $derived(topic !== "mistakes" && !GRADES.includes(topic));
  const unsolved = (from: number) =>
    exercises.findIndex(({ id }, at) => at >= from && !progress.solved.includes(id));
  /** A set that is all solved can be gone through again. */
  const isRepeat = unsolved(0) < 0;
  let at = $state(untrack(() => Math.max(unsolved(0), 0)));
  const exercise = $derived(exercises[at]);

  function next(): void {
    const following = isRepeat ? at + 1 : unsolved(at + 1);
    if (exercises[following]) at = following;
    else onback();
  }
</script>

{#if exercise}
  {#key exercise.id}
    <Puzzle
      {exercise}
      title={{
        name: t(isLesson ? `lesson-name.${topic}` : `puzzles.${topic}`),
        detail: t("puzzle-of", {
          game: t(`preset-${presetOf(exercise) ?? game}`),
          number: at + 1,
          count: exercises.length,
        }),
      }}
      idea={isLesson ? t(`lesson-idea.${topic}`, { game }) : undefined}
      onnext={next}
      {onback}
    />
  {/key}
{/if}
