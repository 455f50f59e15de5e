<!-- Those who lead or have won, crowned, as large as there is room for. The reader's own win has rays behind it. -->
<script lang="ts">
  import Faces from "./Faces.svelte";
  import { leaders, type Ranked } from "./standing";

  const { view, isWon }: { view: Ranked; isWon: boolean } = $props();
  const seats = $derived(leaders(view));
</script>

<div class={["stage", { won: isWon }]} aria-hidden="true">
  <div class="faces" style:--count={seats.length}><Faces {view} {seats} crowned /></div>
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: end center;
    z-index: -1;
    container-type: size;
  }

  .faces {
    --face: min(68cqh, 100cqw / var(--count), 6em);
    --team-ink-us: var(--team-us);
    --team-ink-them: var(--team-them);
    --ring: var(--marigold);
    position: relative;
    display: flex;
    margin-bottom: 7cqh;
    animation: rise 0.5s cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
  }

  .won::before {
    position: absolute;
    top: calc(60% - 13em);
    left: calc(50% - 13em);
    width: 26em;
    height: 26em;
    background:
      radial-gradient(closest-side, transparent, var(--sindoor-deep)),
      repeating-conic-gradient(#a82a30 0 10deg, var(--sindoor-deep) 0 20deg);
    border-radius: 50%;
    animation: turn 4s ease-out;
    content: "";
  }

  @container (max-height: 2em) {
    .faces {
      display: none;
    }
  }

  @keyframes rise {
    from {
      transform: scale(0.3);
    }
  }

  @keyframes turn {
    from {
      transform: rotate(-60deg);
    }
  }
</style>
