<!-- The tricks that a seat has won, each laid across the last. The table places it by the seat. -->
<script lang="ts">
  const { seat, count }: { seat: number; count: number } = $props();
</script>

<div data-pile={seat}>
  {#each { length: count }, at}<i class="table-back" style:--at={at}></i>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: var(--pile);
    width: 1.35em;
    height: 1.9em;
    margin: auto;
  }

  i {
    width: 100%;
    rotate: -10deg;
    translate: calc(min(var(--at), 2 + var(--at) / 4) * 0.2em * var(--pile-way, 1))
      calc(var(--at) * -0.04em);
  }

  i:nth-child(even) {
    rotate: 16deg;
  }

  i:nth-child(3n) {
    rotate: 40deg;
  }
</style>
