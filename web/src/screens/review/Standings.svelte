<!-- Whose match it is, which game, and who won. -->
<script lang="ts">
  import { ruleSetName } from "../../storage/game-names";
  import { isReader, nameOf, sideName } from "../../table/places";
  import { number, t } from "../../text";
  import type { Reviewed } from "./findings.svelte";

  const { outline }: { outline: Reviewed } = $props();
  const { standings, onlooker } = $derived(outline);
  const rules = $derived(ruleSetName(outline.rules));

  const result = $derived.by(() => {
    if (!outline.over) return t("review-match.so-far", { deal: outline.deals.at(-1)?.number ?? 1 });
    const firsts = standings.filter(({ place }) => place === 1);
    const seats = firsts.flatMap((each) => each.seats);
    const you = Number(seats.some((seat) => isReader(outline, seat)));
    const winners = { names: sideName(outline, seats), count: seats.length, you };
    return t(firsts.length > 1 ? "match-tied" : "match-won", winners);
  });
</script>

<section class="panel">
  <header>
    <h2>{onlooker ? t("review-match", { name: nameOf(outline, outline.seat), rules }) : rules}</h2>
    <p>{result}</p>
  </header>
  <dl>
    {#each standings as { seats, total, place } (seats[0])}
      <div class={{ first: place === 1 }}>
        <dt>{sideName(outline, seats)}</dt>
        <dd>{number(total)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    padding: 0.5em 0.75em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: var(--text-large);
  }

  p,
  dd {
    font-weight: 700;
  }

  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin-top: 0.3em;
    text-align: center;
  }

  div {
    display: grid;
    align-content: space-between;
    padding: 0.3em 0.2em 0.1em;
    border-radius: 0.5em;
  }

  dt {
    font-size: var(--text-small);
  }

  .first {
    background: var(--marigold-pale);
  }
</style>
