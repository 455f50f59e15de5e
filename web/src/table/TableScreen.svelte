<!-- A match on screen, whichever host runs it: the table, the sheets over it, and the results. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import type { TableView } from "../../generated/protocol";
  import { showFaces } from "../art/faces";
  import { settings } from "../storage/settings.svelte";
  import { speakOf } from "../text/catalogue.svelte";
  import Warning from "./coach/Warning.svelte";
  import Results from "./scores/Results.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import type { Connection } from "../hosts/connection";
  import type { Afterwards, Extras } from "./extras";
  import { Playback } from "./playback.svelte";
  import Sheets, { type Sheet } from "./Sheets.svelte";
  import Table from "./Table.svelte";

  interface Props {
    connection: Connection;
    /** Stays in view for as long as it is given. */
    warning?: string;
    onagain: (view: TableView) => void;
    /** Shown until there is a view. */
    waiting: Snippet;
    extras?: Extras;
    /** A table that is not stored has none. */
    afterwards?: Afterwards;
  }

  const { connection, warning, onagain, waiting, extras = {}, afterwards }: Props = $props();
  const playback = new Playback(untrack(() => connection));
  playback.lingers = (view) => extras.lingers?.(view) ?? false;
  onDestroy(() => playback.close());

  /** As in landscape.css, which makes the room. */
  const wide = new MediaQuery(
    "(orientation: landscape) and (min-width: 1000px) and (min-height: 540px)",
  );

  let sheet = $state<Sheet>();
  const view = $derived(playback.view);
  speakOf(() => view?.rules.game);
  showFaces((seat) => (seat === view?.seat ? settings.face : undefined));
  const show = (which: Sheet) => (sheet = which);

  /** The deal whose results are being reviewed. The review ends when the table moves on. */
  let reviewed = $state<number>();
</script>

{#if afterwards && view?.record && view.seat !== null && view.deal === reviewed}
  {const { record, seat, deal, phase, id } = $derived(view)}
  <Lazy load={afterwards.review}>
    {#snippet children(Review)}
      <Review
        subject={{
          id,
          record: record ?? "",
          seat: seat ?? 0,
          deal: phase === "over" ? null : deal,
        }}
        mayLeave={!extras.company || phase === "over"}
        onclose={() => (reviewed = undefined)}
      />
    {/snippet}
  </Lazy>
{:else if view}
  {const between = $derived(view.phase === "scored" || view.phase === "over")}
  <Table {playback} {view} {warning} {extras} inert={between} onsheet={show} />
  {#if wide.current}
    <Lazy load={() => import("./Beside.svelte")}>
      {#snippet children(Beside)}<Beside {playback} {view} inert={between} />{/snippet}
    </Lazy>
  {/if}
  {#if between}
    <Results
      {view}
      {extras}
      skill={afterwards?.skill}
      onreview={view.seat === null || !afterwards ? undefined : () => (reviewed = view.deal)}
      onnext={() => (view.phase === "over" ? onagain(view) : playback.ready())}
      onlasttrick={() => show("last-trick")}
    />
  {/if}
  {#if sheet}
    <Sheets {sheet} {view} {extras} {playback} onclose={() => (sheet = undefined)} />
  {:else if playback.verdict?.held && !extras.message}
    <Warning {playback} {view} verdict={playback.verdict} />
  {/if}
{:else}
  {@render waiting()}
{/if}
