<!-- Each side's chance of winning the match, trick by trick. A tap opens that trick. -->
<script lang="ts">
  import type { Outline } from "../../generated/protocol";
  import { percent } from "../coach/notes";
  import { sideName } from "../table/places";
  import { number, t } from "../text";
  import LineChart from "../ui/LineChart.svelte";
  import { isMistake, type Cursor, type Findings } from "./findings.svelte";

  interface Props {
    findings: Findings;
    outline: Outline;
    onshow: (moment: Cursor) => void;
  }

  const { findings, outline, onshow }: Props = $props();
  const POINTS = 15;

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
      POINTS * at + 7,
      outline.deals.length > 6 ? number(deal) : t("deal-scored", { deal }),
    ]),
  );
  const dots = $derived(
    findings.graded.filter(isMistake).map(({ deal, move, grade }) => {
      const at = POINTS * (deal - first) + Math.floor(move / 4) + 1;
      return { at, value: 100 * (chances[at]?.[outline.seat] ?? 0), kind: `grade-${grade}` };
    }),
  );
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
  onpick={(at) =>
    onshow({ deal: first + Math.floor(at / POINTS), move: Math.max(4 * (at % POINTS) - 1, 0) })}
/>
<p class="soft">{t("review-chart.detail")}</p>
