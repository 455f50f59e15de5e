<!-- The table in play. table.css places its parts for each shape of screen. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Card, Move, PlayView, TableView } from "../../generated/protocol";
  import { notesOf, trackerOf } from "./coach/notes";
  import { settings } from "../storage/settings.svelte";
  import { t } from "../text";
  import { remarkOn, type Remark } from "./banter";
  import BidPanel from "./BidPanel.svelte";
  import BlindPanel from "./BlindPanel.svelte";
  import Bubble from "./Bubble.svelte";
  import Dealing from "./Dealing.svelte";
  import { exchanged, partnerName } from "./exchange";
  import type { Extras } from "./extras";
  import Fact from "./Fact.svelte";
  import Giving from "./Giving.svelte";
  import Hand from "./Hand.svelte";
  import Header from "./Header.svelte";
  import { returnFocus } from "./keys";
  import Message from "./Message.svelte";
  import { isCard, isCut } from "./moves";
  import { pace } from "./pace";
  import Passing from "./Passing.svelte";
  import { cardsIn, placeOf } from "./places";
  import type { Playback } from "./playback.svelte";
  import ReadOut from "./ReadOut.svelte";
  import Seat from "./Seat.svelte";
  import type { Sheet } from "./Sheets.svelte";
  import { playSound } from "./sounds";
  import Stamp from "./Stamp.svelte";
  import "./table.css";
  import "./landscape.css";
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
  const { moment, hint, questioned, highlights, isLastCard } = $derived(playback);
  const choices = $derived(isLastCard ? [] : view.legal);
  const cards = $derived(choices.filter(isCard));
  const hasPad = $derived(choices.length > cards.length || moment?.kind === "thrown-in");
  const hintedCard = $derived(isCard(hint?.move) && !isLastCard ? hint.move : undefined);
  const own = $derived(view.seats[view.seat ?? -1]);
  const near = $derived(view.seat ?? 0);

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
  const named = $derived([...said.flatMap((why) => cardsIn(view, why)), ...(extras.named ?? [])]);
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

  const rectOf = (part: "seat" | "pile", seat: number) =>
    table.querySelector(`[data-${part}="${seat}"]`)?.getBoundingClientRect();

  function origin({ seat, card }: PlayView): DOMRect | undefined {
    if (card !== playback.flying) return undefined;
    return seat === view.seat && leftFrom?.card === card ? leftFrom.rect : rectOf("seat", seat);
  }

  const turn = $derived(choices.length > 0 && !playback.claiming && `${view.deal} ${view.turn}`);
  $effect(() => {
    if (turn) untrack(() => settings.turnCue && playSound("turn"));
  });

  // After an undo the forced card waits for a tap, or it could never be taken back.
  $effect(() => {
    const forced = settings.autoPlay && cards.length === 1 && moment?.kind !== "undone";
    const card = playback.claiming ? view.claim?.card : (forced || isLastCard) && view.legal[0];
    if (!card || !isCard(card)) return;
    const timer = setTimeout(() => play(card), playback.claiming ? 0 : pace("pause"));
    return () => clearTimeout(timer);
  });

  let remark = $state.raw<Remark>();
  let lastRemark: Remark | undefined;
  const latest = $derived(settings.banter && !extras.message && highlights.at(-1));
  $effect(() => {
    const made = latest && untrack(() => remarkOn(view, latest, lastRemark));
    if (!made) return;
    remark = lastRemark = made;
    setTimeout(() => (remark = undefined), pace("remark"));
  });
</script>

<svelte:window onkeydown={(event) => returnFocus(event, table)} />

{#snippet seated(seat: number)}
  {const [player, place] = $derived([view.seats[seat], placeOf(view, seat)] as const)}
  {const stamped = $derived(
    highlights.findLast((each) => !isCut(each) && each.seats.includes(seat)),
  )}
  {#if player}
    <div class="table-seat table-{place}">
      <Seat {view} {seat} {player} live speaking={remark?.seat === seat}>
        {@render extras.seat?.(view, seat)}
        {#if stamped}{#key stamped}<Stamp kind={stamped.kind} game={view.rules.game} />{/key}{/if}
        {#if remark?.seat === seat}
          <Bubble {place}>{t(`banter-${remark.occasion}.${remark.name}`)}</Bubble>
        {/if}
      </Seat>
    </div>
  {/if}
{/snippet}

<main
  class={[
    "table on-dark",
    { bidding: hasPad, dealing: moment?.kind === "dealing" },
    { teams: view.rules.values.teams === "partners", swollen: view.held.length > 14 },
  ]}
  style:--deal="{pace('deal')}ms"
  style:--fly="{pace('fly')}ms"
  {inert}
  bind:this={table}
>
  <div class="table-mat"></div>

  <Header {view} {warning} {extras} {onsheet} />

  {#each view.seats.keys() as seat (seat)}
    {#if seat !== near}{@render seated(seat)}{/if}
  {/each}

  <div class="table-led">
    {#if view.trick.led}
      <Fact suit={view.trick.led} text={t("led", { suit: view.trick.led })} />
    {/if}
  </div>
  <div class="table-broken">
    {#if view.rules.values.spade_lead === "broken"}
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
      cut={highlights.findLast(isCut)}
      from={origin}
      to={moment?.kind === "gathering" ? rectOf("pile", moment.seat) : undefined}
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

  <div class="table-hand">
    <Hand
      rules={view.rules}
      cards={view.hand}
      faceDown={own?.face_down ? own.cards : 0}
      dealt={view.held}
      playable={cards}
      {lifted}
      hinted={hintedCard}
      {named}
      {notes}
      tops={tracker?.tops ?? []}
      received={view.last_trick ? [] : exchanged(view, "received")}
      partner={partnerName(view, view.seat)}
      dealing={moment?.kind === "dealing"}
      undone={moment?.kind === "undone"}
      liftsFirst={!!hint?.choices.length}
      onlift={lift}
      onpoint={point}
      onplay={play}
      onbarred={refuse}
      bind:this={hand}
    />
    {@render extras.hand?.(view)}
  </div>

  <div class="table-near">
    {@render seated(near)}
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
          enabled={choices.length > 0}
          onclick={() => {
            touched = undefined;
            playback.askHint();
          }}
        />
      {/if}
    </div>
  </div>

  <ReadOut {playback} {view} />
</main>
