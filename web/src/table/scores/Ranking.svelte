<!-- The final order. Equal totals share a place. -->
<script lang="ts">
  import type { TableView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { sideName, type Company } from "../places";
  import { number, t } from "../../text";
  import Faces from "./Faces.svelte";

  const { view }: { view: Company & Pick<TableView, "standings"> } = $props();
  const isShared = (place: number) => view.standings.filter((s) => s.place === place).length > 1;
</script>

<ol aria-label={t("ranking")}>
  {#each view.standings as { place, seats, total } (seats[0])}
    <li class={{ first: place === 1 }}>
      <span class="place">{t("place", { place, tied: Number(isShared(place)) })}</span>
      <Faces {view} {seats} />
      <bdi>{sideName(view, seats)}</bdi>
      {#if place === 1}<Icon name="crown" />{/if}
      <span class="total">{number(total)}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.25em;
    padding: 0;
  }

  li {
    --face: 2.25em;
    display: flex;
    gap: var(--gap);
    align-items: center;
    padding: var(--row-padding, 0.4em) 0.75em;
    border: 1px solid var(--paper-line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    font-weight: 700;
    line-height: 1.1;
  }

  .first {
    border-color: var(--marigold-deep);
    background: var(--marigold-pale);
  }

  .place {
    flex: none;
    width: 2em;
  }

  .place:not(:lang(en)) {
    width: 2.9em;
  }

  bdi {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .total {
    font-size: var(--text-large);
  }
</style>
