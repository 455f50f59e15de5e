<!-- A card of the classic deck, inside a card's picture: two indices, and pips or a court figure. -->
<script lang="ts" module>
  type Pip = [x: number, y: number];

  const [LEFT, MIDDLE, RIGHT] = [41, 52, 63];
  const pair = (y: number): Pip[] => [
    [LEFT, y],
    [RIGHT, y],
  ];
  const [TOP, WAIST] = [pair(26), pair(70)];
  const mirrored = (pips: Pip[]) => pips.map(([x, y]): Pip => [x, 140 - y]);
  const twice = (...pips: Pip[]) => [...pips, ...mirrored(pips)];

  const PIPS: Record<string, Pip[]> = {
    2: twice([MIDDLE, 30]),
    3: [...twice([MIDDLE, 30]), [MIDDLE, 70]],
    4: twice(...TOP),
    5: [...twice(...TOP), [MIDDLE, 70]],
    6: [...twice(...TOP), ...WAIST],
    7: [...twice(...TOP), ...WAIST, [MIDDLE, 48]],
    8: [...twice(...TOP, [MIDDLE, 48]), ...WAIST],
    9: [...twice(...pair(20), ...pair(52)), [MIDDLE, 70]],
    10: twice(...pair(20), ...pair(56), [MIDDLE, 38]),
  };
  /** Devices have different serif fonts, and each must fit the corner. */
  const WIDTHS: Record<string, number> = { 10: 26, J: 17, Q: 25, K: 25, A: 25 };
  const HALF_TURN = "rotate(180 50 70)";
</script>

<script lang="ts">
  import type { Suit } from "../../../generated/protocol";

  const { rank, suit, corner }: { rank: string; suit: Suit; corner: boolean } = $props();
  const pips = $derived(PIPS[rank]);
</script>

{#snippet pip([x, y]: Pip, size: number)}
  <use
    href="#suit-{suit}"
    x={x - size / 2}
    y={y - size / 2}
    width={size}
    height={size}
    transform={y > 70 ? `rotate(180 ${x} ${y})` : undefined}
  />
{/snippet}

{#snippet index()}
  <text x="16.5" y="35" textLength={WIDTHS[rank] ?? 20} lengthAdjust="spacingAndGlyphs">
    {rank}
  </text>
  {@render pip([16.5, 52], 22)}
{/snippet}

{#if corner}
  <g transform="scale(1.18)">{@render index()}</g>
{:else}
  {@render index()}
  <!-- Smaller, so that the next card in a hand hides it. -->
  <g transform="{HALF_TURN} translate(1 2) scale(0.7)">{@render index()}</g>
  {#if pips}
    {#each pips as at (at)}{@render pip(at, pips.length > 3 ? 18.5 : 26)}{/each}
  {:else if rank === "A"}
    {@render pip([50, 70], suit === "S" ? 50 : 38)}
    {#if suit === "S"}<use href="#classic-flourish" />{/if}
  {:else}
    <g class={suit}>
      <use href="#classic-{rank}" />
      <use href="#classic-{rank}" transform={HALF_TURN} />
    </g>
  {/if}
{/if}

<style>
  text {
    font:
      700 40px "Times New Roman",
      "Noto Serif",
      serif;
    text-anchor: middle;
  }

  /* Each suit's court has its own dress and hair. */
  .S {
    --robe: #1d4596;
    --lining: #c8102e;
    --hair: #d9dde6;
  }

  .H {
    --robe: #c8102e;
    --lining: #1d4596;
    --hair: #f2b632;
  }

  .C {
    --robe: #23232f;
    --lining: #c8102e;
    --hair: #b5732e;
  }

  .D {
    --robe: #d9480f;
    --lining: #23232f;
    --hair: #f7d98a;
  }
</style>
