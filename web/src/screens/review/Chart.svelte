<!-- Each side's chance of winning the match, trick by trick. A tap opens that trick. -->
<script lang="ts">
  import { percent } from "../../table/coach/notes";
  import { sideName } from "../../table/places";
  import { number, t } from "../../text";
  import LineChart from "../../ui/LineChart.svelte";
  import { isMistake, type Cursor, type Findings, type Reviewed } from "./findings.svelte";
  import { moveAt, ownOr } from "./moments";

  interface Props {
    findings: Findings;
    outline: Reviewed;
    onshow: (moment: Cursor) => void;
  }

  const { findings, outline, onshow }: Props = $props();
  /** A deal has a point before its bids, one after them, and one after each trick. */
  const POINTS = $derived((outline.deals[0]?.moves.at(-1)?.trick_number ?? 0) + 2);

  const first = $derived(outline.deals[0]?.number ?? 1);
  const chances = $derived(findings.prospects.flatMap((each) => each.chances));
  const lines = $derived(
    outline.sides.map((seats) => {
      const strong = seats.includes(outline.seat);
      const [seat = 0] = strong ? [outline.seat] : seats;
      const values = chances.map((point) => 100 * (point[seat] ?? 0));
      return {
        name: sideName(outline, seats),
        style: (seat - outline.seat + 4) % 4,
        strong,
        values,
      };
    }),
  );
  const labels = $derived(
    outline.deals.map(({ number: deal }, at): [number, string] => [
      POINTS * at + (POINTS - 1) / 2,
      outline.deals.length > 6 ? number(deal) : t("deal-scored", { deal }),
    ]),
  );
  const dots = $derived(
    findings.graded.filter(isMistake).map(({ deal, move, grade }) => {
      const at = POINTS * (deal - first) + (moveAt(outline, { deal, move })?.trick_number ?? 0) + 1;
      return { at, value: 100 * (chances[at]?.[outline.seat] ?? 0), kind: `grade-${grade}` };
    }),
  );

  function pick(point: number): void {
    const [deal, trick] = [outline.deals[Math.floor(point / POINTS)], (point % POINTS) - 1];
    const last = deal?.moves.findLastIndex(({ trick_number }) => trick_number === trick);
    if (deal) onshow({ deal: deal.number, move: Math.max(last ?? 0, 0) });
  }
</script>

<LineChart
  title={t("review-chart")}
  {lines}
  {labels}
  {dots}
  count={POINTS * outline.deals.length}
  range={[0, 100]}
  period={POINTS}
  format={(value) => percent(Math.round(value))}
  onpick={pick}
/>
<p class="soft">{ownOr(outline, "review-chart.detail", "chart")}</p>
