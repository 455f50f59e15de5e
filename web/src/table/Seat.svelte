<!-- A player: whether they deal or are to move, their tricks against their bid, score and bags. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { SeatView, TableView } from "../../generated/protocol";
  import CardBack from "../art/CardBack.svelte";
  import Face from "../art/Face.svelte";
  import Icon from "../art/Icon.svelte";
  import { trackerOf } from "./coach/notes";
  import { bagLimit } from "../rules/limits";
  import { list, number, SYMBOLS, t } from "../text";
  import Fan from "./Fan.svelte";
  import Pile from "./Pile.svelte";
  import { nameOf, type Company } from "./places";
  import { teamOf } from "./scores/standing";

  interface Props {
    view: Omit<Company, "seats"> &
      Pick<TableView, "id" | "seats" | "dealer" | "to_move" | "tracker">;
    seat: number;
    player: SeatView;
    /** At a live table, a seat shows its cards and its pile, and partners share a scoreboard. */
    live?: boolean;
    speaking?: boolean;
    children?: Snippet;
  }

  const { view, seat, player, live = false, speaking = false, children }: Props = $props();
  const { bid, blind, won } = $derived(player);
  const name = $derived(nameOf(view, seat));
  const game = $derived(view.rules.game);
  const limit = $derived(bagLimit(view.rules));
  const isPartner = $derived(player.partner !== null && player.partner === view.seat);
  const together = $derived(
    player.partner !== null &&
      player.side_bid > 0 &&
      view.seats.every((each) => each.bid !== null) &&
      t("seat-side", { won: player.side_won, bid: player.side_bid }),
  );
  const team = $derived(teamOf(view, [seat, player.partner ?? seat]));
  const bagsHeld = $derived({ bags: player.bags, limit: Number(limit) });
  const voids = $derived((seat !== view.seat && trackerOf(view)?.shown_out[seat]) || []);

  const spoken = $derived(
    [
      name,
      isPartner && t("seat-partner"),
      seat === view.dealer && t("seat-dealer"),
      player.face_down && t("face-down"),
      bid !== null && t(blind ? "blind-and-won" : "bid-and-won", { game, bid, won }),
      together,
      voids.length && t("tracker-out", { suits: list(voids.map((suit) => t(`suit-${suit}`))) }),
      t("seat-score", { score: number(player.score) }),
      limit && t("bags-held", bagsHeld),
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<div
  class={["seat", { turn: view.to_move === seat, team }]}
  style:--team={team && `var(--team-${team})`}
  role="img"
  aria-label={spoken}
>
  <div class="portrait" data-seat={seat}>
    {#if live && seat !== view.seat}<Fan count={player.cards} />{/if}
    <div class={["face", { speaking }]}><Face {seat} {player} /></div>
    {#if seat === view.dealer}<i class="dealer" title={t("seat-dealer")}>{t("dealer-mark")}</i>{/if}
    {#if voids.length}
      <span class="voids">
        {#each voids as suit (suit)}<b style:color="var(--suit-{suit})">{SYMBOLS[suit]}</b>{/each}
      </span>
    {/if}
  </div>
  <div class="who">
    <bdi>{name}</bdi>
    {#if isPartner}<small>{t("seat-partner")}</small>{/if}
    {#if !team || (!live && !isPartner)}
      <small>
        {#if limit}
          {number(player.score)}
          <span class={{ full: player.bags === bagsHeld.limit - 1 }}>
            <Icon name="bag" />{number(player.bags)}
          </span>
        {:else}
          {t("points", { points: number(player.score), count: player.score })}
        {/if}
      </small>
    {/if}
  </div>
  {#key `${bid} ${won}`}
    <b class={["tally", player.contract, { blind }]}>
      {#if bid === null && player.face_down}
        <span class="backs"><CardBack /><CardBack /></span>
      {:else if bid === null}
        –
      {:else if bid}
        {number(won)}<span>/{number(bid)}</span>
      {:else}
        <span class={{ broken: won }}>{t(blind && !won ? "blind-nil.short" : "nil")}</span>
        {#if won}{number(won)}{/if}
      {/if}
    </b>
  {/key}
  {#if live}<Pile {seat} count={won} />{/if}
  {@render children?.()}
</div>

<style>
  /* The table screen sets --flow: a seat stands upright where it is short of width. */
  .seat {
    position: relative;
    display: flex;
    flex-flow: var(--flow, row);
    gap: var(--seat-gap, 0.2em 0.4em);
    align-items: center;
    justify-content: center;
    max-width: 100%;
    padding: 0.25em;
    border-radius: 1.5em;
    background: var(--shade);
    line-height: 1.05;
    text-align: var(--align, start);
  }

  .seat::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 0.15em var(--marigold),
      0 0 1em var(--marigold-deep);
    opacity: 0;
    transition: opacity 0.2s;
    content: "";
  }

  .turn::before {
    opacity: 1;
  }

  .portrait,
  .face,
  .who {
    position: relative;
  }

  .face {
    border-radius: 50%;
    box-shadow: 0 0 0 0.14em var(--team, var(--night));
  }

  .team bdi {
    color: var(--team);
  }

  .speaking {
    animation: nod 0.3s 3 ease-in-out;
  }

  .dealer {
    position: absolute;
    right: -0.25em;
    bottom: -0.3em;
    z-index: 1;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--marigold);
    box-shadow: 0 0 0 1px var(--night);
    color: var(--ink);
    font: 800 max(12px, 0.7em) / 1.55 var(--font);
    text-align: center;
  }

  .voids {
    position: absolute;
    bottom: -0.2em;
    left: -0.35em;
    display: flex;
    flex-direction: column-reverse;
  }

  /* A suit in a ring with a stroke through it, as on a road sign. */
  .voids b {
    width: 1.15em;
    height: 1.15em;
    border-radius: 50%;
    background:
      linear-gradient(45deg, transparent 45%, var(--sindoor) 0 55%, transparent 0), var(--card);
    box-shadow: 0 0 0 1.5px var(--sindoor);
    font-size: max(12px, 0.9em);
    line-height: 1.2;
    text-align: center;
  }

  .who {
    flex-basis: var(--name-line, auto);
    order: var(--name-order, 0);
    min-width: 0;
    max-width: 100%;
    padding-top: 0.2em;
  }

  bdi {
    display: block;
    max-width: var(--name, 5.5em);
    margin: -0.2em var(--name-margin, 0);
    padding: 0.2em 0;
    overflow: hidden;
    font-size: 0.9375em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    --icon: 0.95em;
    display: var(--details, flex);
    flex-wrap: var(--wrap, nowrap);
    column-gap: 0.35em;
    justify-content: var(--align, start);
    color: var(--on-dark-soft);
    font-size: max(12px, 0.75em);
    font-weight: 600;
    white-space: nowrap;
  }

  small span {
    display: inline-flex;
    gap: 0.1em;
  }

  .full {
    color: var(--rose);
  }

  .tally {
    position: relative;
    flex: none;
    min-width: 2.3em;
    padding: 0.3em 0.35em 0.15em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.2em;
    text-align: center;
    white-space: nowrap;
    animation: pop 0.3s var(--ease);
  }

  .tally span {
    font-size: 0.85em;
  }

  .blind {
    background: var(--night);
    box-shadow: 0 0 0 0.1em var(--marigold);
    color: var(--marigold);
  }

  .broken {
    text-decoration: line-through;
  }

  .backs {
    display: grid;
    grid-template-columns: 0.8em 0.8em;
    gap: 1px;
    justify-content: center;
    margin-bottom: 0.12em;
  }

  .made {
    background: var(--leaf-bright);
    color: var(--ink);
  }

  .missed,
  .overshot {
    background: var(--rose);
    color: var(--ink);
  }

  @keyframes nod {
    50% {
      rotate: 9deg;
      scale: 1.12;
    }
  }

  @keyframes pop {
    from {
      scale: 1.25;
    }
  }
</style>
