<!-- All that a hint knows: the count and each bid's chance, or what each other card costs. -->
<script lang="ts">
  import type { Hint, TableView } from "../../generated/protocol";
  import { isCard } from "../table/moves";
  import { words } from "../table/places";
  import { t } from "../text";
  import { moveLabel, nearbyBids, percent } from "./notes";
  import Worded from "./Worded.svelte";

  const { view, hint }: { view: TableView; hint: Hint } = $props();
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
      </tr>
    </thead>
    {#each isBid ? nearbyBids(hint) : hint.choices as choice (choice.moves[0])}
      {const isHinted = $derived(choice.moves.includes(hint.move))}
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
        </tr>
        {#if choice.reason && !isBid && !said.includes(words(view, choice.reason))}
          <tr><td colspan="3" class="soft"><Worded text={words(view, choice.reason)} /></td></tr>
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

  td.soft {
    padding-top: 0;
  }

  .best {
    background: var(--marigold-pale);
  }
</style>
