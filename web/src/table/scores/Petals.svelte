<!-- Marigold and rose petals, which fall once over the screen. With reduced motion none is seen. -->
<script lang="ts">
  const COLOURS = ["var(--marigold)", "#f07f1e", "var(--on-dark)", "#e8657a"];
  /** Multiples of an irrational number scatter evenly between 0 and 1. */
  const scatter = (petal: number, step: number) => (petal * step) % 1;
</script>

<div aria-hidden="true">
  {#each { length: 32 }, petal}
    <i
      style:left="{100 * scatter(petal, 0.618)}%"
      style:background={COLOURS[petal % COLOURS.length]}
      style:--drift="{12 * scatter(petal, 0.414) - 6}em"
      style:animation-delay="{1.2 * scatter(petal, 0.732)}s"
      style:animation-duration="{1.8 + scatter(petal, 0.236)}s"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1.5em;
    width: 0.7em;
    height: 1em;
    border-radius: 70% 10%;
    animation: fall ease-in;
  }

  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100vh + 3em)) rotate(540deg);
    }
  }
</style>
