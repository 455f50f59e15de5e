<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";

  import type { Graded } from "../../../generated/protocol";
  import { speakOf } from "../../text/catalogue.svelte";
  import { engine } from "../../hosts/device/engine.svelte";
  import { startAgain } from "../../hosts/device/start";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import { Findings, type Cursor, type Subject } from "./findings.svelte";
  import { ownOr } from "./moments";
  import ShareMatch from "./ShareMatch.svelte";
  import Standings from "./Standings.svelte";
  import Stepper from "./Stepper.svelte";
  import Summary from "./Summary.svelte";

  interface Props {
    subject: Subject;
    /** Whether the player may go off to another table. */
    mayLeave: boolean;
    /** For a review that lies over a table. */
    onclose?: () => void;
    /** For a match that may be deleted from this device. */
    ondelete?: () => void;
  }

  const { subject, mayLeave, onclose, ondelete }: Props = $props();
  const leaving = new AbortController();
  const findings = new Findings();
  void untrack(() => findings.find(subject, leaving.signal));
  onDestroy(() => leaving.abort());
  $effect(() => onclose && router.cover(onclose));

  const { outline } = $derived(findings);
  speakOf(() => outline?.rules.game);
  let tab = $state<"summary" | "moves">("summary");
  let cursor = $state.raw<Cursor>();
  const isStepping = $derived(tab === "moves" && !!outline);
  /** Whether the moves were opened from something in the summary, to which Back then returns. */
  let shown = $state(false);
  let scrolled = 0;

  function choose(chosen: typeof tab): void {
    if (chosen === "moves") scrolled = scrollY;
    else void tick().then(() => scrollTo(0, scrolled));
    [tab, shown] = [chosen, false];
  }

  const toSummary = () => choose("summary");
  $effect(() => (shown ? router.cover(toSummary) : undefined));

  function show(moment: Cursor): void {
    choose("moves");
    [cursor, shown] = [moment, true];
  }

  function again({ deal, move }: Cursor | Graded): void {
    // A review that lies over a table has no address to come back to.
    if (onclose) router.enter(`review/${subject.id}`);
    startAgain({ record: subject.record, seat: subject.seat, deal, move });
  }
</script>

{#snippet tabs()}
  <div class="tabs">
    <Choices
      compact
      bare
      legend={t("review-view")}
      options={(["summary", "moves"] as const).map((value) => ({
        value,
        label: t(`review-view.${value}`),
      }))}
      value={tab}
      onchange={choose}
    />
  </div>
{/snippet}

<Page
  {tabs}
  fills={isStepping}
  title={subject.deal ? t("review.deal", { deal: subject.deal }) : t("review")}
  onback={shown ? toSummary : onclose}
>
  <div class={isStepping ? "stepping" : "review"}>
    <div role="status" class={{ spoken: findings.done || isStepping }}>
      {#if findings.failure}
        <Notice icon="warning" text={t("review-failed", { cause: findings.failure })} />
      {:else if engine.state === "failed"}
        <Notice
          icon="warning"
          text={t("load-failed")}
          action={{ label: t("retry"), run: () => engine.start() }}
        />
      {:else if findings.done}
        {t("review-progress.done")}
      {:else}
        {const label = $derived(
          outline ? ownOr(outline, "review-progress", "progress") : t("review-progress.loading"),
        )}
        <span class="soft">{label}</span>
        <progress
          aria-label={label}
          value={outline ? findings.graded.length / findings.total : engine.progress}
        ></progress>
      {/if}
    </div>
    {#if outline && tab === "summary"}
      <Standings {outline} />
      <Summary {findings} {outline} onshow={show} onagain={mayLeave ? again : undefined} />
      <ShareMatch {subject} deals={outline.deals.at(-1)?.number ?? 1} />
    {:else if outline}
      <Stepper
        {findings}
        {outline}
        cursor={cursor ?? { deal: outline.deals[0]?.number ?? 1, move: 0 }}
        onmove={(moment) => (cursor = moment)}
        onask={(moment) => findings.explain(subject, moment, leaving.signal)}
        onagain={mayLeave ? again : undefined}
      />
    {/if}
    {#if ondelete && tab === "summary" && (outline || findings.failure)}
      <SureButton code="delete-match" onsure={ondelete} />
    {/if}
  </div>
</Page>

<style>
  .tabs {
    color: var(--ink);
    font-size: var(--text-small);
  }

  .tabs :global(label) {
    padding-block: 0;
    line-height: 1;
  }

  .tabs :global(label:not(.chosen)) {
    border-color: transparent;
    background: none;
    color: var(--on-dark);
    text-decoration: underline;
  }

  .stepping {
    height: 100%;
  }

  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
  }
</style>
