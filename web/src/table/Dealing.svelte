<!-- Cards flying face down from the middle of the table to the other three seats. -->
<script lang="ts">
  import CardBack from "../art/CardBack.svelte";

  const FLIGHTS = Array.from({ length: 15 }, (_, order) => order);
  const PLACES = ["right", "top", "left"];
</script>

<div class="table-flights" aria-hidden="true">
  {#each FLIGHTS as order (order)}
    <i class={PLACES[order % 3]} style:--order={order}><CardBack /></i>
  {/each}
</div>

<style>
  i {
    animation: fly calc(var(--deal) * 0.35) calc(var(--deal) * var(--order) / 23) ease-out backwards;
  }

  .right {
    --to: 60cqw 0;
  }

  .top {
    --to: 0 -60cqh;
  }

  .left {
    --to: -60cqw 0;
  }

  @keyframes fly {
    0%,
    70% {
      opacity: 1;
    }

    to {
      rotate: 120deg;
      scale: 0.5;
      translate: var(--to);
    }
  }
</style>
