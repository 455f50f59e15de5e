<!-- The lessons and puzzles of one game: the list of them, or the one that is open. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import { speakOf } from "../../text/catalogue.svelte";
  import { GUIDES } from "../help/topics";
  import { router } from "../../ui/router.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import Contents from "./Contents.svelte";
  import { dueMistakes, lesson, loadPuzzles, type Exercise } from "./exercises";
  import FirstDeal from "./FirstDeal.svelte";
  import InTurn from "./InTurn.svelte";
  import Lesson from "./Lesson.svelte";
  import Puzzles from "./Puzzles.svelte";
  import { GRADES, MIXED, THEMES } from "./themes";

  interface Props {
    game: Game;
    topic: string | undefined;
    /** Whether to show the text of the lesson, or of the lesson on that theme. */
    isText: boolean | undefined;
  }

  const { game, topic = "", isText }: Props = $props();
  speakOf(() => game);
  const onback = () => router.back(`learn/${game}`);
  const tip = $derived(
    GUIDES[game].tips.find(({ id }) => id === topic || (isText && id === THEMES[game][topic])),
  );

  let now = $state.raw(new Date());
  // Read once for each screen: solving one must not take it off the list while it is in view.
  let mistakes = $state.raw<Exercise[]>();
  $effect.pre(() => {
    const [which] = [game, topic];
    mistakes = undefined;
    void Promise.resolve()
      .then(() => dueMistakes(which, (now = new Date())))
      .then((found) => which === game && (mistakes = found));
  });
</script>

{#key `${game} ${topic}`}
  {#if topic === "first"}
    <FirstDeal {game} {onback} />
  {:else if tip && isText}
    <Lesson {game} {tip} {onback} />
  {:else if tip}
    <InTurn {game} lesson={tip.id} exercises={lesson(game, tip.id)} {onback} />
  {:else if [MIXED, ...GRADES, ...Object.keys(THEMES[game])].includes(topic)}
    <Lazy load={() => loadPuzzles(game)}>
      {#snippet children(puzzles)}<Puzzles {game} {topic} {puzzles} {onback} />{/snippet}
    </Lazy>
  {:else if topic === "mistakes" && mistakes?.length !== 0}
    {#if mistakes}<InTurn {game} exercises={mistakes} {onback} />{/if}
  {:else}
    <Contents {game} due={mistakes?.length ?? 0} {now} />
  {/if}
{/key}
