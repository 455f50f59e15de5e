<!-- The match's score sheet as it is kept on paper: a column a side, a row a deal. -->
<script lang="ts">
  import type { TableView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { sideName, type Company } from "../places";
  import { number, signed, t } from "../../text";
  import Bags from "./Bags.svelte";
  import Faces from "./Faces.svelte";
  import { teamName, teamOf } from "./standing";
  import { wonOverBid } from "./won-over-bid";

  interface Props {
    view: Company & Pick<TableView, "sheet">;
    /** Makes each deal's number a button that corrects it. */
    oncorrect?: (index: number) => void;
  }

  const { view, oncorrect }: Props = $props();
  const last = $derived(view.sheet.at(-1));
  const most = $derived(Math.max(...(last?.sides.map(({ total }) => total) ?? [])));
</script>

{#if last}
  <table>
    <thead>
      <tr>
        <th scope="col" class="soft first">{t("column-deal")}</th>
        {#each last.sides as { seats, total } (seats[0])}
          <th scope="col">
            <Faces {view} {seats} crowned={total === most} />
            <bdi style:color={teamOf(view, seats) && `var(--team-ink-${teamOf(view, seats)})`}>
              {teamName(view, seats) ?? sideName(view, seats)}
            </bdi>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each view.sheet as row, at (at)}
        <tr>
          <th scope="row" class="soft">
            {#if oncorrect}
              <button
                class="button"
                aria-label={t("sheet-correct", { deal: at + 1 })}
                onclick={() => oncorrect(at)}
              >
                {number(at + 1)}
              </button>
            {:else}
              {number(at + 1)}
            {/if}
          </th>
          {#each row.sides as { seats, points, lines }, side (seats[0])}
            <td>
              <b class={{ lost: points < 0 }}>{signed(points)}</b>
              <small>{wonOverBid(row, side)}</small>
              {#each lines.filter(({ kind }) => kind === "bag-penalty") as line (line.kind)}
                {const words = $derived({ tricks: line.tricks, points: signed(line.points) })}
                <small class="penalty lost" role="img" aria-label={t("line-bag-penalty", words)}>
                  <Icon name="bag" />{words.points}
                </small>
              {/each}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="soft">{t("column-total")}</th>
        {#each last.sides as { seats, total, bags } (seats[0])}<td>
            <b>{number(total)}</b><Bags rules={view.rules} {bags} />
          </td>{/each}
      </tr>
    </tfoot>
  </table>
  <p class="soft">{t("scores.key", { game: view.rules.game })}</p>
{:else}
  <p>{t("scores.none")}</p>
{/if}

<style>
  table {
    --face: 2em;
    width: 100%;
    margin-bottom: var(--gap);
    border-collapse: collapse;
    line-height: 1.1;
    text-align: center;
    table-layout: fixed;
  }

  .first {
    width: 3.4em;
    vertical-align: bottom;
  }

  th,
  td {
    padding: 0.35em 0;
    border-bottom: 1px solid var(--paper-line);
  }

  thead th {
    padding-top: 0.7em;
  }

  tbody td {
    vertical-align: top;
  }

  button {
    padding: 0;
  }

  bdi {
    display: block;
    overflow: hidden;
    font-size: var(--text-small);
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  .penalty {
    --icon: 1em;
    display: flex;
    justify-content: center;
  }

  .lost {
    color: var(--red-ink);
  }

  tfoot {
    background: var(--marigold-pale);
  }

  tfoot b {
    font-size: var(--text-large);
  }
</style>
