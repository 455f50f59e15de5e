<!-- The four calls that came to too little, shown before the new cards are dealt. -->
<script lang="ts">
  import type { TableView, ThrownIn } from "../../generated/protocol";
  import { number, t } from "../text";

  const { view, thrown }: { view: TableView; thrown: ThrownIn } = $props();
  const first = $derived(view.dealer + 1);
  const calls = $derived([...thrown.bids.slice(first), ...thrown.bids.slice(0, first)]);
</script>

<div class="table-pad">
  <h2>{t("thrown-in")}</h2>
  <b>{calls.map(number).join(" + ")} = {number(calls.reduce((sum, call) => sum + call))}</b>
  <p>{t("thrown-in.why", { least: thrown.least })}</p>
</div>

<style>
  div {
    gap: 0.1em;
    padding: 0.5em 0.75em;
    line-height: 1.15;
    text-align: center;
  }

  h2 {
    color: var(--red-ink);
    font-size: 1.125em;
  }

  b {
    font-size: 1.4em;
  }
</style>
