<!-- One deal's score: each side's sum, what it comes to, and its total. -->
<script lang="ts">
  import type { SheetRow, TableView } from "../../../generated/protocol";
  import { sideName, words } from "../places";
  import { number, signed, t } from "../../text";
  import Faces from "./Faces.svelte";

  const { view, row }: { view: TableView; row: SheetRow } = $props();
  const limit = $derived(Number(view.rules.values.bag_limit));
</script>

<table>
  <thead class="soft">
    <tr>
      <th scope="col"><span class="spoken">{t("column-player")}</span></th>
      <th scope="col">{t("column-deal")}</th>
      <th scope="col">{t("column-total")}</th>
    </tr>
  </thead>
  <tbody>
    {#each row.sides as side, at (side.seats[0])}
      <tr class={{ mine: side.seats.some((seat) => seat === view.seat) }}>
        <th scope="row">
          <div class="who">
            <Faces {view} seats={side.seats} />
            <div>
              <bdi>{sideName(view, side.seats)}</bdi>
              {#each view.sums[at] ?? [] as line (line)}<p class="soft">
                  {words(view, line)}
                </p>{/each}
              {#if side.bags}
                <p class="soft">{t("bags-held", { bags: side.bags, limit })}</p>
              {/if}
            </div>
          </div>
        </th>
        <td class={side.points < 0 ? "lost" : "gained"}>{signed(side.points)}</td>
        <td>{number(side.total)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.15;
  }

  thead th,
  td {
    padding: 0 0.4em 0 0.2em;
    text-align: end;
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--paper-line);
  }

  .mine {
    background: var(--marigold-pale);
  }

  tbody th {
    width: 100%;
    padding: var(--row-padding, 0.5em) 0 var(--row-padding, 0.5em) 0.3em;
    text-align: start;
  }

  .who {
    --face: 2.1em;
    display: flex;
    gap: 0.45em;
    align-items: center;
    overflow-wrap: anywhere;
  }

  p {
    font-weight: 500;
  }

  td {
    font-size: 1.125em;
    font-weight: 700;
  }

  .gained {
    color: var(--green-ink);
  }

  .lost {
    color: var(--red-ink);
  }
</style>
