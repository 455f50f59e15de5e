<!-- A card crossing the table face down, from one partner to the other. -->
<script lang="ts">
  import CardBack from "../art/CardBack.svelte";
  import type { Place } from "./places";

  const { from }: { from: Place } = $props();
</script>

<div class="table-flights" aria-hidden="true"><i class={from}><CardBack /></i></div>

<style>
  i {
    animation: cross calc(var(--fly) * 1.75) ease-in-out;
  }

  .left {
    --x: -55cqw;
  }

  .right {
    --x: 55cqw;
  }

  .top {
    --y: -55cqh;
  }

  .bottom {
    --y: 55cqh;
  }

  @keyframes cross {
    from {
      translate: var(--x, 0px) var(--y, 0px);
    }

    15%,
    85% {
      opacity: 1;
    }

    to {
      translate: calc(-1 * var(--x, 0px)) calc(-1 * var(--y, 0px));
    }
  }
</style>
