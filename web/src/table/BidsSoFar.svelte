<!-- What a bid is added to: the partner's bid, or the calls that must reach a total together. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import { moveLabel } from "./coach/notes";
  import { t } from "../text";
  import { nameOf } from "./places";

  const { view, picked = 0 }: { view: TableView; picked?: number } = $props();
  const own = $derived(view.seats[view.seat ?? -1]);
  const partner = $derived(view.seats[own?.partner ?? -1]);
  const calls = $derived(view.seats.reduce((sum, { bid }) => sum + (bid ?? 0), picked));
</script>

{#if own && partner}
  {const name = $derived(nameOf(view, own.partner ?? 0))}
  <p aria-live="polite">
    <bdi>
      {partner.bid === null
        ? t("pad-partner.waiting", { name })
        : t("pad-partner", { name, bid: moveLabel(partner.blind ? "blind" : partner.bid) })}
    </bdi>
    {#if view.phase === "bidding"}
      <b>{t("pad-partner.team", { total: own.side_bid + picked })}</b>
    {/if}
  </p>
{:else if view.least_total}
  <p aria-live="polite">
    <b>{t("pad-calls", { total: calls })}</b>
    <span>{t("pad-calls.least", { least: view.least_total })}</span>
  </p>
{/if}

<style>
  p {
    flex: var(--so-far, 1);
    min-width: 0;
    padding: 0.15em 0.2em 0;
    font-size: max(12px, 0.875em);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }

  p > * {
    display: block;
  }

  bdi {
    display: block;
    overflow: clip visible;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
