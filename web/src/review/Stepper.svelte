<!-- The match move by move. -->
<script lang="ts">
  import type { Outline } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import { moveLabel, shortLabel } from "../coach/notes";
  import Worded from "../coach/Worded.svelte";
  import { settings } from "../storage/settings.svelte";
  import { list, number, t } from "../text";
  import Switch from "../ui/Switch.svelte";
  import Diagram from "./Diagram.svelte";
  import { isFault, type Cursor, type Findings } from "./findings.svelte";
  import Judgement from "./Judgement.svelte";
  import { moveWords, whereWords } from "./moments";

  interface Props {
    findings: Findings;
    outline: Outline;
    cursor: Cursor;
    onmove: (moment: Cursor) => void;
    onagain: ((moment: Cursor) => void) | undefined;
  }

  const { findings, outline, cursor, onmove, onagain }: Props = $props();
  const moments = $derived(
    outline.deals.flatMap(({ number, moves }) =>
      moves.map(({ seat }, move) => ({ deal: number, move, seat })),
    ),
  );
  const isHere = ({ deal, move }: Cursor) => deal === cursor.deal && move === cursor.move;
  const at = $derived(moments.findIndex(isHere));
  const deal = $derived(outline.deals.find(({ number }) => number === cursor.deal));
  const made = $derived(deal?.moves[cursor.move]);
  const ofDeal = $derived(findings.graded.filter((each) => each.deal === cursor.deal));
  const graded = $derived(ofDeal.find(isHere));
  const SIGNS = { forced: "·", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

  const isOwn = ({ seat }: { seat: number }) => seat === outline.seat;
  const steps = $derived({
    "own-before": moments.slice(0, at).findLast(isOwn),
    before: moments[at - 1],
    after: moments[at + 1],
    "own-after": moments.slice(at + 1).find(isOwn),
  });

  function key(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
    const to = { ArrowLeft: steps.before, ArrowRight: steps.after }[event.key];
    if (to) onmove(to);
  }
</script>

<svelte:window onkeydown={key} />

{#if deal && made}
  <div class="stepper">
    <Diagram
      {outline}
      {made}
      open={settings.openHands}
      better={graded && isFault(graded) ? graded.best : undefined}
    />
    <div class="stack">
      <div class="steps">
        {#each Object.entries(steps) as [name, to] (name)}
          {const icon = $derived(name.endsWith("before") ? "back" : "next")}
          <button
            class="button"
            aria-label={t(`review-step.${name}`)}
            title={t(`review-step.${name}`)}
            aria-disabled={!to}
            onclick={() => to && onmove(to)}
          >
            <Icon name={icon} />{#if name.startsWith("own")}<Icon name={icon} />{/if}
          </button>
        {/each}
      </div>
      <div class="comment" aria-live="polite">
        {#if graded}
          <Judgement {outline} {graded}>
            {#if onagain && graded.grade !== "forced"}
              <button class="button" onclick={() => onagain(cursor)}>{t("review-retry")}</button>
            {/if}
          </Judgement>
        {:else}
          <p class="soft">{whereWords(outline, deal.number, made)}</p>
          <p><Worded text={moveWords(outline, made)} /></p>
        {/if}
        {#each made.trick_number ? [] : deal.thrown as calls (calls)}
          <p class="soft">{t("thrown-in.earlier", { calls: list(calls.map(number)) })}</p>
        {/each}
      </div>
      <div class="own" role="group" aria-label={t("review-own")}>
        {#each ofDeal as each (each.move)}
          <button
            class="grade-{each.grade}"
            aria-label="{moveLabel(each.played)}: {t(`grade.${each.grade}`)}"
            aria-current={isHere(each)}
            onclick={() => onmove(each)}
          >
            {shortLabel(each.played)}<small>{SIGNS[each.grade]}</small>
          </button>
        {/each}
      </div>
      {#if outline.deals.length > 1}
        <div class="deals" role="group" aria-label={t("scores.all")}>
          {#each outline.deals as { number } (number)}
            <button
              class="button"
              aria-label={t("deal-scored", { deal: number })}
              aria-current={number === cursor.deal}
              onclick={() => onmove({ deal: number, move: 0 })}
            >
              {t("deal-scored", { deal: number })}
            </button>
          {/each}
        </div>
      {/if}
      <Switch label={t("review-open")} bind:checked={settings.openHands} />
    </div>
  </div>
{/if}

<style>
  .stepper {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18em, 100%), 1fr));
    gap: var(--gap);
    align-items: start;
  }

  .steps,
  .own,
  .deals {
    display: grid;
    gap: 0.25em;
  }

  .steps {
    grid-template-columns: repeat(4, 1fr);
  }

  .steps button {
    gap: 0;
  }

  .steps button :global(svg + svg) {
    margin-left: -0.9em;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }

  .comment {
    min-height: 8em;
  }

  .own {
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
  }

  .own button {
    display: grid;
    place-content: center;
    min-height: 44px;
    border-radius: 0.5em;
    background: var(--grade);
    color: var(--on-grade);
    font-weight: 700;
    line-height: 1;
  }

  .deals {
    grid-template-columns: repeat(auto-fit, minmax(3.75em, 1fr));
  }

  .deals button {
    padding: 0;
    font-size: var(--text-small);
  }

  [aria-current="true"] {
    box-shadow: inset 0 0 0 3px var(--ink);
  }
</style>
