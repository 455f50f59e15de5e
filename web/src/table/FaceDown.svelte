<!-- The player's own cards, before they have looked. -->
<script lang="ts">
  import CardBack from "../art/CardBack.svelte";
  import { t } from "../text";

  const { count }: { count: number } = $props();
</script>

<div role="img" aria-label={t("face-down.hand")} style:--last={count - 1}>
  {#each { length: count }, order}<i style:--order={order}><CardBack /></i>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  i {
    flex: none;
    width: var(--card-width);
  }

  i + i {
    --room: calc((100% - var(--card-width)) / var(--last));
    margin-left: calc(min(var(--room), var(--card-width) / 2) - var(--card-width));
  }

  :global(.dealing) i {
    animation: arrive calc(var(--deal) * 0.4) calc(var(--deal) * var(--order) / 22) var(--ease)
      backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.5;
      translate: 0 -40dvh;
    }
  }
</style>
