<!-- Under a match's result: the step of the ladder that it has taken, if any, and the next. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";

  import type { Game } from "../../../generated/protocol";
  import { engine } from "../../hosts/device/engine.svelte";
  import { readable, summaries } from "../../hosts/device/summaries";
  import { t } from "../../text";
  import { climb, type Step } from "./ladder";
  import { stepTitle } from "./step-words";

  const { id, game }: { id: string; game: Game } = $props();
  let taken = $state.raw<Step>();
  let next = $state.raw<Step>();

  async function look(signal: AbortSignal): Promise<void> {
    for await (const [all] of summaries()) {
      if (signal.aborted) return;
      const now = climb(game, readable(all));
      const before = climb(game, readable(all.filter((each) => each.id !== id)));
      taken = now.findLast(({ isDone }, at) => isDone && !before[at]?.isDone);
      next = now.find(({ isDone }) => !isDone);
    }
  }
  $effect(() => void (engine.state === "ready" && look(getAbortSignal()).catch(console.warn)));
</script>

{#if taken}
  <p role="status">
    <b>{t("ladder-taken", { step: stepTitle(taken) })}</b>
    {next ? t("ladder-taken.next", { step: stepTitle(next) }) : t("ladder.top")}
  </p>
{/if}

<style>
  p {
    font-size: var(--text-small);
    line-height: 1.15;
    text-align: center;
  }

  b {
    display: block;
    color: var(--green-ink);
  }
</style>
