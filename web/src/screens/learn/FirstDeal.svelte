<!-- A guided deal: two pictures, then a real deal in which every move is explained. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";

  import type { Game, HostMessage, Move, TableView } from "../../../generated/protocol";
  import Worded from "../../table/coach/Worded.svelte";
  import { play } from "../../hosts/device/start";
  import Topic from "../help/Topic.svelte";
  import { GUIDES } from "../help/topics";
  import { markSolved } from "../../storage/learning.svelte";
  import { readLocal, writeLocal } from "../../storage/local";
  import { about } from "../../table/places";
  import type { Playback } from "../../table/playback.svelte";
  import { cardLabel, suitOf, t } from "../../text";
  import { focusAtRest } from "../../ui/presses";
  import Page from "../../ui/Page.svelte";
  import LessonTable from "./LessonTable.svelte";

  const HAND = 13;

  const { game, onback }: { game: Game; onback: () => void } = $props();
  const basics = $derived(GUIDES[game].rules.filter(({ id }) => id === "deal" || id === "trumps"));

  /** The player's moves are kept until the deal ends or is left, so that a reload loses nothing. */
  const key = untrack(() => `hukum.guided.${game}`);
  const kept = readLocal(key);
  const moves: Move[] = Array.isArray(kept) ? kept : [];
  let begun = $state(Array.isArray(kept));
  onDestroy(() => writeLocal(key, undefined));

  function begin(): void {
    begun = true;
    writeLocal(key, moves);
  }

  /** The first two tricks wait to be read, and so does the first that is cut. */
  let cutSeen = false;
  let lingering = $state.raw<TableView>();
  function lingers(view: TableView): boolean {
    const isNewCut = winning(view).cut && !cutSeen;
    cutSeen ||= isNewCut;
    lingering = isNewCut || view.turn <= 12 ? view : undefined;
    return !!lingering;
  }

  function winning({ last_trick: trick }: TableView) {
    const card = trick?.plays.find(({ seat }) => seat === trick.winner)?.card ?? "AS";
    return { card, cut: suitOf(card) !== trick?.led, seat: trick?.winner ?? 0, led: trick?.led };
  }

  function whyWon(view: TableView): string {
    const { card, cut, seat, led } = winning(view);
    const params = { ...about(view, seat), card: cardLabel(card), suit: t(`suit-${led}`) };
    return t(cut ? "guide-won.cut" : "guide-won", params);
  }

  function overhear(message: HostMessage): void {
    if (message.type !== "update") return;
    const { view, events } = message;
    // The host may have taken up fewer moves than it was given.
    const made = view.seats[0]?.bid === null ? 0 : 1 + HAND - view.hand.length;
    for (const event of events) {
      if (event.type === "bid" && event.seat === 0) moves[made - 1] = event.bid;
      if (event.type === "played" && event.seat === 0) moves[made - 1] = event.card;
    }
    writeLocal(key, view.phase === "over" ? undefined : moves.slice(0, made));
    if (view.phase === "over") markSolved(`first-${game}`);
  }
</script>

{#snippet message(playback: Playback, usual: Snippet)}
  {#if lingering && playback.moment?.kind === "resting"}
    <div class="hint beside">
      <p><Worded text={whyWon(lingering)} /></p>
      <button class="button primary" {@attach focusAtRest} onclick={() => playback.goOn()}>
        {t("guide-on")}
      </button>
    </div>
  {:else}
    {@render usual()}
  {/if}
{/snippet}

{#snippet results(view: TableView)}
  {const points = $derived(view.seats[0]?.score ?? 0)}
  <p class="end">{t(points < 0 ? "guide-end.missed" : "guide-end", { game })}</p>
{/snippet}

{#snippet onward()}
  <button class="button" onclick={onback}>{t("learn-more")}</button>
  <button class="button primary" onclick={() => play(game)}>
    {t(`play-${game}`)}
  </button>
{/snippet}

{#if begun}
  <LessonTable
    request={{ op: "guided", game, moves }}
    extras={{
      title: { name: t("learn-first.short"), detail: t(`preset-${game}`) },
      ending: t("learn-first.done"),
      ...{ message, results, onward, onback, lingers },
    }}
    {overhear}
  />
{:else}
  <Page title={t("learn-first.short")} {onback}>
    {#each basics as topic (topic.id)}<Topic {topic} {game} />{/each}
    <p>{t("guide-start", { game })}</p>
    {#snippet action()}
      <button class="button primary" onclick={begin}>{t("guide-deal")}</button>
    {/snippet}
  </Page>
{/if}

<style>
  .end {
    margin-bottom: 0.6em;
    font-size: 0.89em;
    line-height: 1.15;
    text-align: center;
  }
</style>
