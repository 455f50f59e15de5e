<!--
  A joker's face, inside a card's picture. Its left strip alone tells which it is: the big joker has
  a large solid star on a dark banner, and the little joker a small hollow one on a pale one.
-->
<script lang="ts">
  import { t } from "../text";

  const { big, corner }: { big: boolean; corner: boolean } = $props();
</script>

{#if big}
  <use href="#banner" fill="var(--sindoor-deep)" />
  <use href="#star" x="2.5" y="6" width="38" height="38" fill="var(--marigold)" />
  <use href="#suit-S" x="6.5" y="47" width="30" height="30" fill="var(--card)" />
{:else}
  <use href="#banner" fill="#cdeee8" />
  <use href="#star" x="7.5" y="12" width="28" height="28" class="hollow" />
  <use href="#suit-S" x="6.5" y="47" width="30" height="30" />
{/if}
{#if !corner}<text x="71" y="23" class={{ big }}>
    {t(big ? "card-BJ.size" : "card-LJ.size")}
  </text>{/if}
{#if !corner && big}
  <use href="#joker-big" x="34" y="41" width="63" height="94" />
{:else if !corner}
  <use href="#joker-little" x="40" y="61" width="57" height="74" />
{/if}

<style>
  .hollow {
    fill: none;
    stroke: var(--peacock);
    stroke-width: 10;
  }

  text {
    fill: var(--peacock);
    font: 800 14px var(--font);
    text-anchor: middle;
  }

  .big {
    fill: var(--sindoor-deep);
    font-size: 22px;
    translate: 0 3px;
  }
</style>
