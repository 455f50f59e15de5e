<!-- One deal's score, from the leader down: how each side fared, its points, and its total. -->
<script lang="ts">
  import type { SheetRow, TableView, Text } from "../../../generated/protocol";
  import { bagLimit } from "../../rules/limits";
  import { number, signed, t } from "../../text";
  import { words } from "../places";
  import Faces from "./Faces.svelte";
  import Side from "./Side.svelte";
  import { isOwn, placeWords, teamOf } from "./standing";

  const { view, row }: { view: TableView; row: SheetRow } = $props();
  const limit = $derived(bagLimit(view.rules));
  const ranked = $derived(
    view.standings.flatMap(({ place, seats }) => {
      const at = row.sides.findIndex((side) => side.seats[0] === seats[0]);
      const side = row.sides[at];
      return side ? [{ ...side, place, sums: view.sums[at] ?? [] }] : [];
    }),
  );

  /** A view that the first release stored has neither of these parameters. */
  const worded = ({ code, params }: Text) =>
    words(view, { code, params: { outcome: "other", show: "sum", ...params } });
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
    {#each ranked as { seats, place, sums, bags, points, total } (seats[0])}
      <tr class={[teamOf(view, seats), { mine: isOwn(view, seats) }]}>
        <th scope="row">
          <div class="who">
            <span class="place" aria-hidden="true">{number(place)}</span>
            <Faces {view} {seats} crowned={place === 1} />
            <div>
              <Side {view} {seats} />
              {#each sums as line (line)}<p class="soft">{worded(line)}</p>{/each}
              {#if bags && limit}<p class="soft">{t("bags-held", { bags, limit })}</p>{/if}
            </div>
          </div>
        </th>
        <td class={points < 0 ? "lost" : "gained"}>{signed(points)}</td>
        <td class="total">
          {number(total)}<span class="spoken">, {placeWords(view, place)}</span>
        </td>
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
    position: relative;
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

  .us th {
    box-shadow: inset 0.25em 0 var(--team-ink-us);
  }

  .them th {
    box-shadow: inset 0.25em 0 var(--team-ink-them);
  }

  tbody th {
    width: 100%;
    padding: var(--row-padding, 0.65em) 0 var(--row-padding, 0.65em) 0.45em;
    text-align: start;
  }

  .who {
    --face: 2.1em;
    display: flex;
    gap: 0.4em;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .place {
    flex: none;
    width: 0.65em;
    color: var(--ink-soft);
    text-align: center;
  }

  p {
    font-weight: 500;
  }

  p::first-letter {
    text-transform: uppercase;
  }

  td {
    font-weight: 700;
  }

  .total {
    font-size: var(--text-large);
  }

  .gained {
    color: var(--green-ink);
  }

  .lost {
    color: var(--red-ink);
  }
</style>
