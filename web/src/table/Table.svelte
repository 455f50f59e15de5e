<!-- The table in play. table.css places its parts for each shape of screen. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Card, Move, PlayView, TableView } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import { notesOf, trackerOf } from "./coach/notes";
  import { router } from "../ui/router.svelte";
  import { settings } from "../storage/settings.svelte";
  import { targetOf } from "../rules/limits";
  import { ruleSetName } from "../storage/game-names";
  import { t } from "../text";
  import BidPanel from "./BidPanel.svelte";
  import BlindPanel from "./BlindPanel.svelte";
  import Dealing from "./Dealing.svelte";
  import { exchanged, partnerName } from "./exchange";
  import type { Extras } from "./extras";
  import Fact from "./Fact.svelte";
  import Giving from "./Giving.svelte";
  import Hand from "./Hand.svelte";
  import Message from "./Message.svelte";
  import { isCard } from "./moves";
  import { pace } from "./pace";
  import Passing from "./Passing.svelte";
  import { cardsIn, placeOf } from "./places";
  import type { Playback } from "./playback.svelte";
  import ReadOut from "./ReadOut.svelte";
  import Seat from "./Seat.svelte";
  import type { Sheet } from "./Sheets.svelte";
  import { playSound } from "./sounds";
  import "./table.css";
  import ThrownIn from "./ThrownIn.svelte";
  import Tool from "./Tool.svelte";
  import Trick from "./Trick.svelte";

  interface Props {
    playback: Playback;
    view: TableView;
    warning: string | undefined;
    extras: Extras;
    inert: boolean;
    onsheet: (sheet: Sheet) => void;
  }

  const { playback, view, warning, extras, inert, onsheet }: Props = $props();
  const { moment, hint, questioned } = $derived(playback);
  const { values } = $derived(view.rules);
  const target = $derived(targetOf(view.rules));
  const cards = $derived(view.legal.filter(isCard));
  const hasPad = $derived(view.legal.length > cards.length || moment?.kind === "thrown-in");
  const hintedCard = $derived(isCard(hint?.move) ? hint.move : undefined);
  const own = $derived(view.seats[view.seat ?? -1]);

  let table: HTMLElement;
  let hand: Hand;
  let leftFrom: { card: Card; rect: DOMRect | undefined } | undefined;

  /** The card or barred bid last touched, which is forgotten when the turn passes or a hint comes. */
  const position = $derived(`${view.deal} ${view.turn} ${view.to_move} ${hint?.move}`);
  let touched: Move | undefined = $derived.by(() => void position);
  const lifted = $derived(
    touched !== undefined ? cards.find((card) => card === touched) : hintedCard,
  );

  const answer = $derived(questioned === undefined ? undefined : playback.answerTo(questioned));
  const said = $derived(answer ? [answer] : (hint?.reasons ?? playback.verdict?.why ?? []));
  const named = $derived([
    ...playback.shortlist.filter(isCard),
    ...said.flatMap((why) => cardsIn(view, why)),
    ...(extras.named ?? []),
  ]);
  const notes = $derived(hint ? notesOf(view, hint) : {});
  const tracker = $derived(trackerOf(view));

  function play(card: Card): void {
    leftFrom = { card, rect: hand.rectOf(card) };
    playback.play(card);
  }

  function lift(card: Card): void {
    touched = card;
    playback.consider(card);
  }

  function point(card: Card | undefined): void {
    if (hint && card && card !== touched) touched = undefined;
    playback.consider(card ?? touched);
  }

  function pick(bid: number): void {
    if (view.legal.includes(bid)) touched = undefined;
    else refuse(bid);
    playback.consider(bid);
  }

  function refuse(move: Move): void {
    touched = move;
    if (view.legal.length) playSound("barred");
  }

  /** Letting go of the focus sends it back to the hand, where the next move is made. */
  function undo(): void {
    (document.activeElement as HTMLElement | null)?.blur();
    playback.undo();
  }

  const portrait = (seat: number) =>
    table.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();

  function origin({ seat, card }: PlayView): DOMRect | undefined {
    if (card !== playback.flying) return undefined;
    return seat === view.seat && leftFrom?.card === card ? leftFrom.rect : portrait(seat);
  }

  const turn = $derived(view.legal.length > 0 && !playback.claiming && `${view.deal} ${view.turn}`);
  $effect(() => {
    if (turn) untrack(() => settings.turnCue && playSound("turn"));
  });

  // After an undo the forced card waits for a tap, or it could never be taken back.
  $effect(() => {
    const forced = settings.autoPlay && cards.length === 1 && moment?.kind !== "undone";
    const card = playback.claiming ? view.claim?.card : forced && cards[0];
    if (!card) return;
    const timer = setTimeout(() => play(card), playback.claiming ? 0 : pace("pause"));
    return () => clearTimeout(timer);
  });
</script>

<main
  class={["table on-dark", { bidding: hasPad }]}
  style:--deal="{pace('deal')}ms"
  style:--fly="{pace('fly')}ms"
  {inert}
  bind:this={table}
>
  <div class="table-mat"></div>

  <div class="table-title">
    <button
      class="icon-button"
      aria-label={t(extras.onback ? "back" : "home")}
      onclick={extras.onback ?? (() => router.home())}
    >
      <Icon name={extras.onback ? "back" : "home"} />
    </button>
    <h1>
      {extras.title?.name ?? ruleSetName(view.rules)}
      {#if warning}
        <small class="table-warning" role="alert">{warning}</small>
      {:else if extras.title?.detail}
        <small>{extras.title.detail}</small>
      {:else if target}
        <small>{t("deal-to-target", { deal: view.deal, target })}</small>
      {:else}
        <small>{t("deal-of", { deal: view.deal, deals: Number(values.deals) })}</small>
      {/if}
    </h1>
  </div>
  <div class="table-menu">
    {#each [["rules", "book"], ["scores", "scores"], ["settings", "settings"]] as const as [sheet, icon] (sheet)}
      {#if sheet === "settings" && extras.menu}
        {@render extras.menu()}
      {:else}
        <button
          class="icon-button"
          aria-label={t(sheet)}
          title={t(sheet)}
          onclick={() => onsheet(sheet)}
        >
          <Icon name={icon} />
        </button>
      {/if}
    {/each}
  </div>

  {#each view.seats as player, seat (seat)}
    <div class="table-seat table-{placeOf(view, seat)}">
      <Seat {view} {seat} {player}>{@render extras.seat?.(view, seat)}</Seat>
    </div>
  {/each}

  <div class="table-led">
    {#if view.trick.led}
      <Fact suit={view.trick.led} text={t("led", { suit: view.trick.led })} />
    {/if}
  </div>
  <div class="table-broken">
    {#if values.spade_lead === "broken"}
      {const off = $derived(!view.spades_broken)}
      <Fact suit="S" text={t(off ? "spades-unbroken" : "spades-broken")} {off} />
    {/if}
  </div>

  <div class="table-trick" role="group" aria-label={t("trick")}>
    <Trick
      {view}
      trick={view.trick}
      {named}
      winner={moment && "seat" in moment ? moment.seat : undefined}
      from={origin}
      to={moment?.kind === "gathering" ? portrait(moment.seat) : undefined}
    />
    {#if moment?.kind === "dealing"}<Dealing />{/if}
    {#if view.phase === "passing" && own && [view.seat, null].includes(view.to_move)}
      <Giving {view} />
    {/if}
    {#if moment?.kind === "passing" && moment.giver !== view.seat}
      {#key moment}<Passing from={placeOf(view, moment.giver)} />{/key}
    {/if}
  </div>

  {#if hasPad}
    <div class={["table-bids", { late: moment?.kind === "dealing" }]}>
      {#if moment?.kind === "thrown-in"}
        <ThrownIn {view} thrown={moment.thrown} />
      {:else if view.phase === "blind"}
        <BlindPanel {view} hinted={hint?.move} onchoose={(choice) => playback.play(choice)} />
      {:else}
        <BidPanel
          {view}
          {notes}
          hinted={typeof hint?.move === "number" ? hint.move : undefined}
          onbid={(bid) => playback.play(bid)}
          ontouch={pick}
          onpoint={(bid) => playback.consider(bid)}
        />
      {/if}
    </div>
  {/if}

  <div class="table-message" role="status">
    {#snippet usual()}
      <Message {playback} {view} {touched} onmore={() => onsheet("hint")} />
    {/snippet}
    {#if extras.message && (touched === undefined || touched === hintedCard)}
      {@render extras.message(playback, usual)}
    {:else}
      {@render usual()}
    {/if}
  </div>

  <div class="table-hand">
    <Hand
      rules={view.rules}
      cards={view.hand}
      faceDown={own?.face_down ? own.cards : 0}
      suits={view.suits}
      playable={cards}
      {lifted}
      hinted={hintedCard}
      {named}
      {notes}
      tops={tracker?.tops ?? []}
      received={view.last_trick ? [] : exchanged(view, "received")}
      partner={partnerName(view, view.seat)}
      dealing={moment?.kind === "dealing"}
      liftsFirst={!!hint?.choices.length}
      onlift={lift}
      onpoint={point}
      onplay={play}
      onbarred={refuse}
      bind:this={hand}
    />
    {@render extras.hand?.(view)}
  </div>

  <div class="table-tools">
    <Tool
      icon="trick"
      label={t(tracker ? "tracker.short" : "last-trick")}
      enabled={!!view.last_trick}
      onclick={() => onsheet("last-trick")}
    />
    {@render extras.tools?.()}
    {#if view.undo}
      <Tool
        icon="undo"
        label={t("undo")}
        enabled={view.can_undo && view.hand.length > 0}
        onclick={undo}
      />
    {/if}
    {#if view.hints && view.seat !== null}
      <Tool
        icon="hint"
        label={t("hint")}
        enabled={view.legal.length > 0}
        onclick={() => {
          touched = undefined;
          playback.askHint();
        }}
      />
    {/if}
  </div>

  <ReadOut {playback} {view} />
</main>
