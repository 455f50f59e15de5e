<!-- The match move by move: the table, the coach's word on the move, and the list of moves. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { settings } from "../../storage/settings.svelte";
  import Tool from "../../table/Tool.svelte";
  import { list, number, t } from "../../text";
  import DealTable from "./DealTable.svelte";
  import { isAt, type Cursor, type Findings, type Reviewed } from "./findings.svelte";
  import Judgement from "./Judgement.svelte";
  import { ownOr } from "./moments";
  import MoveList from "./MoveList.svelte";

  interface Props {
    findings: Findings;
    outline: Reviewed;
    cursor: Cursor;
    onmove: (moment: Cursor) => void;
    onask: (moment: Cursor) => Promise<void>;
    onagain: ((moment: Cursor) => void) | undefined;
  }

  const { findings, outline, cursor, onmove, onask, onagain }: Props = $props();
  const moments = $derived(
    outline.deals.flatMap(({ number, moves }) =>
      moves.map(({ seat }, move) => ({ deal: number, move, seat })),
    ),
  );
  const at = $derived(moments.findIndex(isAt(cursor)));
  const deal = $derived(outline.deals.find(({ number }) => number === cursor.deal));
  const made = $derived(deal?.moves[cursor.move]);
  const graded = $derived(findings.on(cursor));

  /** A review says why a good move is good only when it is asked. */
  const hasMore = $derived(
    !graded || (graded.grade === "good" && !findings.explained.includes(graded)),
  );
  let asking = $state.raw<Cursor>();
  let failure: string | undefined = $derived.by(() => void cursor);

  async function ask(): Promise<void> {
    if (!hasMore || asking) return;
    await onask((asking = cursor)).catch((error: Error) => (failure = error.message));
    asking = undefined;
  }

  const isOwn = ({ seat }: { seat: number }) => seat === outline.seat;
  const steps = $derived({
    "own-before": moments.slice(0, at).findLast(isOwn),
    before: moments[at - 1],
    after: moments[at + 1],
    "own-after": moments.slice(at + 1).find(isOwn),
  });

  function key(event: KeyboardEvent): void {
    const usesArrows = (event.target as Element).matches("[type=radio], select");
    const to = { ArrowLeft: steps.before, ArrowRight: steps.after }[event.key];
    if (to && !usesArrows && !event.altKey && !event.metaKey) onmove(to);
  }
</script>

<svelte:window onkeydown={key} />

{#snippet step(name: keyof typeof steps)}
  {const [to, isFar] = $derived([steps[name], name.startsWith("own")] as const)}
  {const icon = $derived(name.endsWith("before") ? "back" : "next")}
  {const label = $derived(
    isFar ? ownOr(outline, `review-step.${name}`, name) : t(`review-step.${name}`),
  )}
  <button
    class="button"
    aria-label={label}
    title={label}
    aria-disabled={!to}
    onclick={() => to && onmove(to)}
  >
    <Icon name={icon} />{#if isFar}<Icon name={icon} />{/if}
  </button>
{/snippet}

{#if deal && made}
  <div class="stepper">
    <div class="stage">
      <DealTable {outline} {deal} {made} {graded} open={settings.openHands}>
        {#if outline.deals.length > 1}
          <select
            aria-label={t("scores.all")}
            value={cursor.deal}
            onchange={({ currentTarget }) => onmove({ deal: Number(currentTarget.value), move: 0 })}
          >
            {#each outline.deals as { number } (number)}
              <option value={number}>{t("deal-scored", { deal: number })}</option>
            {/each}
          </select>
        {/if}
        <label>
          <input
            type="checkbox"
            role="switch"
            aria-label={t("review-open")}
            bind:checked={settings.openHands}
          />
          <Icon name="eye" /><small>{t("review-open.short")}</small>
        </label>
        {#if onagain && isOwn(made) && made.legal.length > 1}
          <div class="retry">
            <Tool icon="undo" label={t("review-retry")} enabled onclick={() => onagain(cursor)} />
          </div>
        {/if}
      </DealTable>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <article aria-live="polite" tabindex="0">
      <Judgement {outline} moment={cursor} {graded} />
      {#if failure}<p class="soft">{t("review-failed", { cause: failure })}</p>{/if}
      {#if asking && isAt(asking)(cursor)}<p class="soft">{t("hint-thinking")}</p>{/if}
      {#each made.trick_number ? [] : deal.thrown as calls (calls)}
        <p class="soft">{t("thrown-in.earlier", { calls: list(calls.map(number)) })}</p>
      {/each}
    </article>
    <div class="steps">
      {@render step("own-before")}
      {@render step("before")}
      <button class="button primary" aria-disabled={!hasMore} onclick={ask}>
        {t("review-why")}
      </button>
      {@render step("after")}
      {@render step("own-after")}
    </div>
    {#key deal}<MoveList {findings} {outline} {deal} current={cursor.move} {onmove} />{/key}
  </div>
{/if}

<style>
  .stepper {
    display: grid;
    grid-template:
      "stage" minmax(19em, min(100% - 16em, 115vw))
      "word" 8.5em
      "list" minmax(0, 1fr)
      "steps" auto / minmax(0, 1fr);
    height: 100%;
  }

  .stage {
    grid-area: stage;
    min-height: 0;
  }

  article {
    grid-area: word;
    padding: 0.4em 0.75em 0.2em;
    overflow-y: auto;
    outline-offset: -3px;
  }

  article > :global(*) {
    font-size: 0.9375em;
  }

  .stepper > :global(.list) {
    grid-area: list;
  }

  .steps {
    display: grid;
    grid-area: steps;
    grid-template-columns: 1fr 1fr auto 1fr 1fr;
    gap: 0.2em;
    padding: 0.25em 0.25em max(0.4em, env(safe-area-inset-bottom));
  }

  .steps button {
    gap: 0;
    padding: 0;
  }

  .steps .primary {
    padding-inline: 0.7em;
  }

  .steps button :global(svg + svg) {
    margin-left: -0.9em;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }

  select,
  label {
    align-self: start;
    min-width: var(--target);
    height: max(44px, 3em);
    padding: 0 0.25em;
    border: 0;
    border-radius: var(--radius);
    background: var(--night-raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
  }

  select {
    grid-area: start;
    justify-self: start;
    max-width: 100%;
  }

  label {
    position: relative;
    display: grid;
    grid-area: end;
    place-content: center;
    justify-items: center;
    justify-self: end;
    line-height: 1;
  }

  label:has(:checked) {
    background: var(--marigold-pale);
    color: var(--ink);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  small {
    font-size: max(12px, 0.75em);
  }

  .retry {
    grid-area: near;
    place-self: center end;
  }

  @media (orientation: landscape) {
    .stepper {
      grid-template:
        "stage word" min(11em, 100% - 7.6em)
        "stage list" minmax(0, 1fr)
        "stage steps" auto / minmax(0, 1fr) clamp(16.25em, 30vw, 28em);
    }
  }

  @media (min-width: 60em) and (min-height: 40em) {
    article {
      padding: 0.75em 1em;
    }

    article > :global(*) {
      font-size: 1.0625em;
    }
  }
</style>
