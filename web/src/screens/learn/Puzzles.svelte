<!-- The puzzles of one theme or grade, each chosen to suit the player's level. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import { change, markSolved, progress } from "../../storage/learning.svelte";
  import { addAttempts } from "../../storage/progress";
  import { skillLevel } from "../../storage/skill";
  import { t } from "../../text";
  import { exerciseOf, type Entry } from "./exercises";
  import { levelOf, nearest } from "./level";
  import Puzzle from "./Puzzle.svelte";
  import { GRADES, MIXED } from "./themes";

  interface Props {
    game: Game;
    topic: string;
    /** All of the game's. */
    puzzles: Entry[];
    onback: () => void;
  }

  const { game, topic, puzzles, onback }: Props = $props();
  const own = $derived(
    puzzles.filter((each) => [MIXED, each.topic, each.kind, each.cause].includes(topic)),
  );
  const unsolved = $derived(own.filter(({ id }) => !progress.solved.includes(id)));
  let shown = $state.raw<Entry[]>([]);
  const puzzle = $derived(shown.at(-1));

  /** Once all are solved, they can be gone through again. */
  let isRepeat = false;
  function next(): void {
    const skill = skillLevel(game);
    const level = levelOf(skill && Math.max(skill, 0), progress.attempts, puzzles);
    if (!shown.length) isRepeat = !unsolved.length;
    const left = (isRepeat ? own : unsolved).filter((each) => !shown.includes(each));
    const following = nearest(left, level);
    if (following) shown = [...shown, following];
    else onback();
  }
  next();
</script>

{#if puzzle}
  {#key puzzle.id}
    <Puzzle
      exercise={exerciseOf(puzzle)}
      title={{
        name: t(`puzzles.${topic}`, { game }),
        detail: t("puzzle-of", {
          game: t(GRADES.includes(topic) ? `preset-${game}` : `puzzles.${puzzle.topic}`),
          number: own.length - unsolved.length,
          count: own.length,
        }),
      }}
      ontried={(id, unaided) => change((now) => addAttempts(now, [{ id, unaided }]))}
      onsolved={markSolved}
      onnext={next}
      {onback}
    />
  {/key}
{/if}
