<!-- A place for each card that the player must give, so that giving cannot be taken for leading. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import PlayingCard from "../art/PlayingCard.svelte";
  import { t } from "../text";
  import { exchanged, partnerName } from "./exchange";
  import { isPromoted } from "./trumps";

  const { view }: { view: TableView } = $props();
  const given = $derived(exchanged(view, "given"));
</script>

<div class="giving" aria-hidden="true">
  <b>{t("passed-cards.for", { name: partnerName(view, view.seat) })}</b>
  <div>
    {#each { length: Number(view.rules.values.blind_pass) }, at}
      {const card = $derived(given[at])}
      <i>
        {#if card}<PlayingCard {card} promoted={isPromoted(view.rules, card)} />{/if}
      </i>
    {/each}
  </div>
</div>

<style>
  .giving {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 0.4em;
    place-content: center;
    container-type: size;
    line-height: 1.1;
    text-align: center;
  }

  .giving div {
    display: flex;
    gap: 0.5em;
    justify-content: center;
  }

  i {
    width: min(33cqw, 45cqh, 5.25em);
    aspect-ratio: 100 / 140;
    border-radius: 9% / 6.5%;
    outline: 2px dashed var(--marigold);
  }
</style>
