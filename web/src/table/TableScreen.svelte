<!-- A match on screen, whichever host runs it: the table, the sheets over it, and the results. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";

  import type { TableView } from "../../generated/protocol";
  import Results from "../scores/Results.svelte";
  import type { Connection } from "./connection";
  import type { Extras } from "./extras";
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
  }

  const { connection, warning, onagain, waiting, extras = {} }: Props = $props();
  const playback = new Playback(untrack(() => connection));
  onDestroy(() => playback.close());

  let sheet = $state<Sheet>();
  const view = $derived(playback.view);
  const show = (which: Sheet) => (sheet = which);
</script>

{#if view}
  {const between = $derived(view.phase === "scored" || view.phase === "over")}
  <Table {playback} {view} {warning} {extras} inert={between} onsheet={show} />
  {#if between}
    <Results
      {view}
      note={extras.results}
      onnext={() => (view.phase === "over" ? onagain(view) : playback.ready())}
      onlasttrick={() => show("last-trick")}
    />
  {/if}
  {#if sheet}
    <Sheets {sheet} {view} onclose={() => (sheet = undefined)} />
  {/if}
{:else}
  {@render waiting()}
{/if}
