<!-- Anybody's move, with its grade and the reason once the coach has given them. -->
<script lang="ts">
  import type { Graded, Text } from "../../../generated/protocol";
  import GradeMark from "../../table/coach/GradeMark.svelte";
  import { moveLabel } from "../../table/coach/notes";
  import Worded from "../../table/coach/Worded.svelte";
  import { isReader, nameOf, words } from "../../table/places";
  import { t } from "../../text";
  import { isFault, type Cursor, type Reviewed } from "./findings.svelte";
  import { moveAt, moveWords, whereWords } from "./moments";

  interface Props {
    outline: Reviewed;
    moment: Cursor;
    graded: Graded | undefined;
  }

  const { outline, moment, graded }: Props = $props();
  const made = $derived(moveAt(outline, moment));
  const seat = $derived(made?.seat ?? outline.seat);
  const isOwn = $derived(isReader(outline, seat));

  /** A reason says "you" to whoever moved, so another player's is quoted as advice to them. */
  const mover = $derived({ ...outline, seat, onlooker: false });
  const reason = $derived(graded ? words(mover, graded.reason) : "");
  const alias = $derived(nameOf(mover, outline.seat));
  const hasAlias = $derived(alias !== nameOf(outline, outline.seat) && !outline.onlooker);

  /** A cost in points may go on to speak of "your chance to win". */
  const costWords = ({ code, params }: Text) =>
    words(outline, { code, params: isOwn || code !== "cost" ? params : { ...params, chance: 0 } });
</script>

{#if made}
  <div>
    <header>
      {#if graded}<GradeMark grade={graded.grade} />{/if}
      <span class="soft">{whereWords(outline, moment.deal, made)}</span>
    </header>
    <p class="moves">
      <Worded text={moveWords(outline, made)} />
      {#if graded && isFault(graded)}
        <Worded text={t("review-played.better", { best: moveLabel(graded.best) })} />
      {/if}
    </p>
    {#if graded && isOwn}
      <p><Worded text={reason} /></p>
    {:else if graded}
      <blockquote>
        <p class="soft">{t("review-advice", { name: nameOf(outline, seat) })}</p>
        <p>
          <Worded text={reason} />
          {#if hasAlias && reason.includes(alias)}
            <span class="soft">{t("review-advice.alias", { alias })}</span>
          {/if}
        </p>
      </blockquote>
    {/if}
    {#if graded?.cost}<p class="soft">{t("review-cost", { cost: costWords(graded.cost) })}</p>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.25em;
    line-height: 1.15;
  }

  header {
    display: flex;
    gap: var(--gap);
    align-items: center;
    min-height: 1.25em;
  }

  .moves {
    font-weight: 700;
  }

  blockquote {
    margin: 0;
    padding-left: 0.5em;
    border-left: 3px solid var(--marigold);
  }
</style>
