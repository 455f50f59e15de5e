<!-- Two partnerships: the tricks of each against its bid, its score and its bags. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import { bagLimit } from "../rules/limits";
  import { number, t } from "../text";
  import { teamName, teamOf } from "./scores/standing";

  const { view }: { view: TableView } = $props();
  const limit = $derived(bagLimit(view.rules));
  const sides = $derived([0, 1].map((step) => ((view.seat ?? 0) + step) % 4));
</script>

<div class="scoreboard" role="group" aria-label={t("scoreboard")}>
  {#each sides as seat, order (seat)}
    {const player = $derived(view.seats[seat])}
    {#if player}
      {const { side_bid: bid, side_won: won, score, bags } = $derived(player)}
      {const seats = $derived([seat, player.partner ?? seat])}
      {const bidder = $derived(seats.map((each) => view.seats[each]).find((each) => each?.bid))}
      {const name = $derived(
        teamName(view, seats) ?? t("scoreboard.numbered", { number: order + 1 }),
      )}
      <p
        style:--team="var(--team-{teamOf(view, seats)})"
        role="img"
        aria-label={[
          name,
          bid && t("seat-side", { won, bid }),
          t("seat-score", { score: number(score) }),
          limit && t("bags-held", { bags, limit }),
        ]
          .filter(Boolean)
          .join(", ")}
      >
        <b class="team">{name}</b>
        <b>{number(score)}</b>
        <span class={{ full: limit && bags === limit - 1 }}>
          {#if limit}<Icon name="bag" />{number(bags)}{/if}
        </span>
        <b class={["tricks", bidder?.contract]}>{bid ? `${number(won)}/${number(bid)}` : "–"}</b>
      </p>
    {/if}
  {/each}
</div>

<style>
  .scoreboard {
    --icon: 0.95em;
    display: flex;
    flex-direction: var(--flow, row);
    gap: 2px 0.4em;
    font-size: max(12px, 0.8125em);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }

  p {
    display: flex;
    flex: 1;
    gap: 0.35em;
    border-radius: 0.7em;
    background: var(--shade);
    box-shadow: inset 0 0 0 1px var(--team);
  }

  p > * {
    padding-block: 0.3em 0.12em;
  }

  .team,
  .tricks {
    padding-inline: 0.45em;
    border-radius: 0.7em;
    background: var(--team);
    color: var(--ink);
  }

  .team {
    min-width: 3.4em;
  }

  .tricks {
    min-width: 2.4em;
    margin-left: auto;
    background: var(--paper);
  }

  span {
    display: flex;
    color: var(--on-dark-soft);
    font-weight: 600;
  }

  .full {
    color: var(--rose);
  }

  .made {
    background: var(--leaf-bright);
  }

  .missed,
  .overshot {
    background: var(--rose);
  }
</style>
