<!-- The backs of another player's cards, fanned out from behind their portrait. -->
<script lang="ts">
  const { count }: { count: number } = $props();
</script>

{#each { length: count }, at}
  <i class="table-back" style:--at={at} style:--turn="{(at - (count - 1) / 2) * 9}deg"></i>
{/each}

<style>
  i {
    inset: 0;
    width: 48%;
    margin: auto;
    transform: rotate(calc(var(--fan, 0deg) + var(--turn))) translateY(-88%);
    transition: transform 0.25s var(--ease);
  }

  :global(.dealing) i {
    animation: arrive 0.2s calc(var(--deal) * (0.25 + var(--at) / 20)) backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
