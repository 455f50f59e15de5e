<!-- What opens over the table on request. -->
<script lang="ts" module>
  export type Sheet = "rules" | "scores" | "settings" | "last-trick" | "hint";
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import type { TableView } from "../../generated/protocol";
  import { trackerOf } from "./coach/notes";
  import Worded from "./coach/Worded.svelte";
  import AllDeals from "./scores/AllDeals.svelte";
  import Preferences from "./Preferences.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import { exchangeWords } from "./exchange";
  import type { Extras } from "./extras";
  import { about, nameOf, placeOf } from "./places";
  import type { Playback } from "./playback.svelte";
  import RulesInForce from "./RulesInForce.svelte";
  import Trick from "./Trick.svelte";

  interface Props {
    sheet: Sheet;
    view: TableView;
    extras: Extras;
    playback: Playback;
    onclose: () => void;
  }

  const { sheet, view, extras, playback, onclose }: Props = $props();
  const { hint } = $derived(playback);
  // Play goes on behind the sheet; the trick that was asked for must not change under the eye.
  const trick = untrack(() => view.last_trick);
  const tracker = $derived(trackerOf(view));
</script>

<Dialog title={t(sheet === "last-trick" && tracker ? "tracker" : sheet)} {onclose}>
  {#if sheet === "rules"}
    <RulesInForce rules={view.rules} />
  {:else if sheet === "scores"}
    <AllDeals {view} />
  {:else if sheet === "settings"}
    <div class="stack"><Preferences />{@render extras.settings?.()}</div>
  {:else if sheet === "hint"}
    <Lazy load={() => import("./coach/HintDetails.svelte")}>
      {#snippet children(HintDetails)}
        {#if hint}<HintDetails {playback} {view} {hint} />{/if}
      {/snippet}
    </Lazy>
  {:else if trick && trick.winner !== null}
    {#if tracker}
      <Lazy load={() => import("./coach/Tracker.svelte")}>
        {#snippet children(Tracker)}<Tracker {view} {tracker} />{/snippet}
      </Lazy>
    {/if}
    <div class="last on-dark">
      <div class="cards"><Trick {view} {trick} winner={trick.winner} /></div>
      {#each trick.plays as { seat }, order (seat)}
        <p style:grid-area={placeOf(view, seat)}>
          {order ? nameOf(view, seat) : t("last-trick.led", about(view, seat))}
        </p>
      {/each}
    </div>
    <p class="winner">{t("prompt-trick-won", about(view, trick.winner))}</p>
    {#if view.passes.length}
      <p class="soft exchange">
        <Worded text="{exchangeWords(view, 'given')} {exchangeWords(view, 'received')}" />
      </p>
    {/if}
  {/if}
</Dialog>

<style>
  .last {
    display: grid;
    grid-template:
      "top top top" auto
      "left cards right" minmax(0, 1fr)
      "bottom bottom bottom" auto / minmax(0, 1fr) minmax(0, 3fr) minmax(0, 1fr);
    gap: 0.25em;
    align-items: center;
    height: min(17em, 100dvh - 8.5em);
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--felt);
  }

  .cards {
    grid-area: cards;
    height: 100%;
  }

  p {
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .last p {
    font-size: var(--text-small);
  }

  .winner,
  .exchange {
    margin-top: 0.75em;
  }
</style>
