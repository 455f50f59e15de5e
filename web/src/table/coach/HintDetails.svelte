<!-- All that a hint knows: the count and each bid's chance, or what each other card costs. -->
<script lang="ts">
  import type { Hint, Move, TableView } from "../../../generated/protocol";
  import { isCard } from "../moves";
  import { words } from "../places";
  import type { Playback } from "../playback.svelte";
  import { t } from "../../text";
  import { moveLabel, nearbyBids, percent, whyNotWords } from "./notes";
  import WhyNot from "./WhyNot.svelte";
  import Worded from "./Worded.svelte";

  const { playback, view, hint }: { playback: Playback; view: TableView; hint: Hint } = $props();
  let asked = $state<Move>();
  const isBid = $derived(typeof hint.move === "number");
  const game = $derived(view.rules.game);
  const said = $derived(hint.reasons.map((reason) => words(view, reason)));
  const KINDS = ["sure", "likely", "cut", "possible"] as const;
</script>

<div>
  <p><Worded text={said.join(" ")} /></p>

  {#if hint.count.length}
    <section>
      <h3>{t(hint.move ? "hint-count" : "hint-count.nil")}</h3>
      <dl>
        {#each KINDS as kind (kind)}
          {const cards = $derived(hint.count.filter((each) => each.kind === kind))}
          {#if cards.length}
            <dt>{t(`hint-count.${kind}`)}</dt>
            <dd>
              {#each cards as { card, chance } (card)}
                <span>
                  <Worded text="{moveLabel(card)} {kind === 'sure' ? '' : percent(chance)}" />
                </span>
              {/each}
            </dd>
          {/if}
        {/each}
      </dl>
    </section>
  {/if}

  <table>
    <thead>
      <tr>
        <th>{isCard(hint.move) ? t("hint-column.card") : t("hint-column.bid", { game })}</th>
        <th>{t("hint-column.made", { game })}</th>
        <th>{t("hint-column.cost")}</th>
        <td></td>
      </tr>
    </thead>
    {#each isBid ? nearbyBids(hint) : hint.choices as choice (choice.moves[0])}
      {const isHinted = $derived(choice.moves.includes(hint.move))}
      {const move = $derived(choice.moves.at(-1) ?? hint.move)}
      <tbody class={{ best: isHinted }}>
        <tr>
          <th scope="row"><Worded text={choice.moves.map(moveLabel).join(" ")} /></th>
          <td>{percent(choice.made)}</td>
          <td>
            {choice.cost
              ? words(view, choice.cost)
              : t(
                  isHinted
                    ? "hint-column.best"
                    : `hint-column.${choice.equal ? "equal" : "unclear"}`,
                )}
          </td>
          <td class="ask">
            {#if !isHinted}
              <button
                aria-label={whyNotWords(move)}
                aria-expanded={move === asked}
                onclick={() => (asked = move === asked ? undefined : move)}
              >
                {t("why-not.short")}
              </button>
            {/if}
          </td>
        </tr>
        {#if move === asked}
          <tr>
            <td colspan="4"><p role="status"><WhyNot {playback} {view} {move} /></p></td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
  <p class="soft">{t("hint-method")}</p>
</div>

<style>
  div {
    display: grid;
    gap: 0.75em;
    line-height: 1.2;
  }

  h3 {
    font-size: 1em;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15em 0.75em;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75em;
  }

  dt,
  thead {
    color: var(--ink-soft);
  }

  thead {
    font-size: var(--text-small);
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  tbody {
    border-top: 1px solid var(--paper-line);
  }

  th,
  td {
    padding: 0.3em 0.45em;
    text-align: start;
  }

  .ask {
    padding: 0;
  }

  button {
    min-width: var(--target);
    min-height: var(--target);
    color: var(--teal-ink);
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1;
    text-decoration: underline;
    white-space: nowrap;
  }

  .best {
    background: var(--marigold-pale);
  }
</style>
