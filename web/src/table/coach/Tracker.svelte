<!-- Every card: gone, yours, or still with the others. -->
<script lang="ts">
  import { DECKS } from "../../../generated/decks";
  import type { Card, Suit, TableView, TrackerView } from "../../../generated/protocol";
  import { nameOf } from "../places";
  import { isPromoted, nameInSuit, suitIn } from "../trumps";
  import { list, rankLabel, suitOf, SYMBOLS, t } from "../../text";

  const { view, tracker }: { view: TableView; tracker: TrackerView } = $props();

  const { rules } = $derived(view);
  const deck = $derived(DECKS[rules.values.trumps ?? "spades"]?.sorted ?? []);
  const cardsOf = (suit: Suit) => deck.filter((card) => suitIn(rules, card) === suit);
  const stateOf = (card: Card) =>
    tracker.gone.includes(card) ? "gone" : view.hand.includes(card) ? "yours" : "out";
  const without = (suit: Suit) =>
    tracker.shown_out.flatMap((suits, seat) =>
      suits.includes(suit) && seat !== view.seat ? [nameOf(view, seat)] : [],
    );
</script>

<section style:--columns={cardsOf("S").length + 1}>
  {#each Object.keys(SYMBOLS) as Suit[] as suit (suit)}
    {const out = $derived(cardsOf(suit).filter((card) => stateOf(card) === "out"))}
    {const names = $derived(without(suit))}
    <div
      role="img"
      aria-label={t("tracker-suit", {
        suit: t(`suit-${suit}`),
        count: out.length,
        ranks: list(out.map((card) => nameInSuit(rules, card))),
      })}
      style:color="var(--suit-ink-{suit})"
    >
      <b>{SYMBOLS[suit]}</b>
      {#each cardsOf(suit) as card (card)}
        {#if isPromoted(rules, card)}
          <b class={[stateOf(card), "promoted"]} style:color="var(--suit-ink-{suitOf(card)})">
            {rankLabel(card)}<small>{SYMBOLS[suitOf(card)]}</small>
          </b>
        {:else}
          <b class={stateOf(card)}>{rankLabel(card)}</b>
        {/if}
      {/each}
    </div>
    {#if names.length}
      <p class="soft">{t("tracker-none", { names: list(names), count: names.length })}</p>
    {/if}
  {/each}
  <p class="key soft" aria-hidden="true">
    {#each ["out", "yours", "gone"] as state (state)}
      <span class={state}>{t(`tracker-key.${state}`)}</span>
    {/each}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 0.2em;
    margin-bottom: 0.75em;
  }

  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1px;
    line-height: 1.6;
    text-align: center;
  }

  p {
    line-height: 1;
    text-align: end;
  }

  .key {
    display: flex;
    gap: var(--gap);
    justify-content: center;
    margin-top: 0.3em;
  }

  .key span {
    padding: 0.25em 0.4em 0.1em;
  }

  .out,
  .yours {
    border-radius: 0.25em;
    background: var(--paper-raised);
    box-shadow: inset 0 0 0 1px var(--card-edge);
  }

  .yours {
    background: var(--marigold-pale);
    box-shadow: inset 0 -3px var(--marigold-deep);
  }

  .promoted {
    display: grid;
    align-content: center;
    line-height: 0.75;
  }

  .gone {
    color: var(--ink-soft);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
