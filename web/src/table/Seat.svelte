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
  import { nameOf, type Company } from "./places";

  interface Props {
    view: Omit<Company, "seats"> &
      Pick<TableView, "id" | "seats" | "dealer" | "to_move" | "tracker">;
    seat: number;
    player: SeatView;
    children?: Snippet;
  }

  const { view, seat, player, children }: Props = $props();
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

<div class={["seat", { turn: view.to_move === seat }]} role="img" aria-label={spoken}>
  <div class="portrait" data-seat={seat}>
    <Face {seat} {player} />
    {#if seat === view.dealer}<i class="dealer">{t("seat-dealer")}</i>{/if}
    {#if voids.length}
      <span class="voids">
        {#each voids as suit (suit)}<b style:color="var(--suit-{suit})">{SYMBOLS[suit]}</b>{/each}
      </span>
    {/if}
  </div>
  <div class="who">
    <bdi>{name}</bdi>
    {#if isPartner}
      <small class="partner">{t("seat-partner")}</small>
    {:else if together}
      <small class="partner">{together}</small>
    {/if}
    <small>
      {t("points", { points: number(player.score), count: player.score })}
      {#if limit}
        <span class={{ full: player.bags === bagsHeld.limit - 1 }}>
          <Icon name="bag" />{number(player.bags)}
        </span>
      {/if}
    </small>
  </div>
  {#key `${bid} ${won}`}
    <b class={["tally", player.contract, { blind }]}>
      {#if blind}<i>{t("blind-nil.short")}</i>{/if}
      {#if bid === null && player.face_down}
        <span class="backs"><CardBack /><CardBack /></span>
      {:else if bid === null}
        –
      {:else}
        {number(won)}<span>/{bid ? number(bid) : t("nil")}</span>
      {/if}
    </b>
  {/key}
  {@render children?.()}
</div>

<style>
  /* The table screen sets --flow: a seat stands upright where it is short of width. */
  .seat {
    position: relative;
    display: flex;
    flex-direction: var(--flow, row);
    gap: 0.2em 0.4em;
    align-items: center;
    max-width: 100%;
    padding: 0.25em;
    border-radius: 1.5em;
    background: var(--shade);
    line-height: 1.05;
    text-align: var(--align, start);
    transition: box-shadow 0.2s;
  }

  .turn {
    box-shadow:
      0 0 0 0.15em var(--marigold),
      0 0 1em var(--marigold-deep);
  }

  .portrait {
    position: relative;
  }

  /* A small label across the edge of what it belongs to. */
  i {
    position: absolute;
    left: 50%;
    padding: 0.15em 0.45em 0.05em;
    border-radius: 1em;
    font-style: normal;
    font-weight: 700;
    translate: -50%;
  }

  .dealer {
    top: -0.5em;
    z-index: 1;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.6875em;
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
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }

  .who {
    min-width: 0;
    max-width: min(100%, 6em);
    padding-top: 0.2em;
  }

  bdi {
    display: block;
    max-width: 6.4em;
    margin: -0.2em 0;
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
    font-size: 0.75em;
    font-weight: 600;
    white-space: nowrap;
  }

  small span {
    display: inline-flex;
    gap: 0.1em;
  }

  .partner {
    color: var(--marigold);
  }

  .full {
    color: var(--rose);
  }

  .tally {
    flex: none;
    min-width: 2.3em;
    padding: 0.3em 0.35em 0.15em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.2em;
    text-align: center;
    animation: pop 0.3s var(--ease);
  }

  .tally span {
    font-size: 0.85em;
  }

  .blind {
    position: relative;
    box-shadow: 0 0 0 0.12em var(--night);
  }

  .blind i {
    bottom: -0.8em;
    background: var(--night);
    color: var(--marigold);
    font-size: 0.575em;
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
  }

  .overshot {
    background: var(--rose);
  }

  @keyframes pop {
    from {
      scale: 1.25;
    }
  }
</style>
