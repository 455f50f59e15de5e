<script lang="ts">
  import { encode } from "uqr";

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { ecc: "M", border: 2 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: var(--qr, 7.25em);
    background: var(--card);
    fill: var(--night);
    shape-rendering: crispEdges;
    /* A scanner needs dark on light, whatever the system's colours. */
    forced-color-adjust: none;
  }
</style>
