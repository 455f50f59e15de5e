<!-- The final order. Equal totals share a place. -->
<script lang="ts">
  import { number, t } from "../../text";
  import Faces from "./Faces.svelte";
  import Side from "./Side.svelte";
  import { placeWords, type Ranked } from "./standing";

  const { view }: { view: Ranked } = $props();
</script>

<ol aria-label={t("ranking")}>
  {#each view.standings as { place, seats, total } (seats[0])}
    <li class={{ first: place === 1 }}>
      <span class="place">{placeWords(view, place)}</span>
      <Faces {view} {seats} />
      <span class="name"><Side {view} {seats} /></span>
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
    padding: 0.3em 0.75em;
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

  .name {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .total {
    font-size: var(--text-large);
  }
</style>
