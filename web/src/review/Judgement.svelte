<!-- One of the player's moves, with its grade and the reason. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Graded, Outline } from "../../generated/protocol";
  import GradeMark from "../coach/GradeMark.svelte";
  import { moveLabel } from "../coach/notes";
  import Worded from "../coach/Worded.svelte";
  import { words } from "../table/places";
  import { t } from "../text";
  import { isFault } from "./findings.svelte";
  import { moveAt, moveWords, whereWords } from "./moments";

  const { outline, graded, children }: { outline: Outline; graded: Graded; children: Snippet } =
    $props();
  const { deal, best, cost } = $derived(graded);
  const made = $derived(moveAt(outline, graded));
</script>

<article class="panel">
  <header>
    <GradeMark grade={graded.grade} />
    <span class="soft">{made && whereWords(outline, deal, made)}</span>
  </header>
  <p class="moves">
    {#if made}<Worded text={moveWords(outline, made)} />{/if}
    {#if isFault(graded)}<Worded text={t("review-played.better", { best: moveLabel(best) })} />{/if}
  </p>
  <p><Worded text={words(outline, graded.reason)} /></p>
  {#if cost}<p class="soft">{t("review-cost", { cost: words(outline, cost) })}</p>{/if}
  <footer>{@render children()}</footer>
</article>

<style>
  article {
    display: grid;
    gap: 0.3em;
    padding: 0.6em 0.75em;
    line-height: 1.2;
  }

  header,
  footer {
    display: flex;
    gap: var(--gap);
    align-items: baseline;
  }

  footer > :global(*) {
    flex: 1;
  }

  .moves {
    font-weight: 700;
  }
</style>
