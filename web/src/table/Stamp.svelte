<!-- A highlight, stamped on the card or the seat whose it is. ReadOut says it in words. -->
<script lang="ts">
  import type { Game, HighlightKind } from "../../generated/protocol";
  import { t } from "../text";

  const { kind, game }: { kind: HighlightKind; game: Game } = $props();
  const SPARKS = 10;
</script>

<div class={["stamp", kind]} aria-hidden="true" data-fleeting>
  {#each { length: SPARKS }, at}<i style:--angle="{at / SPARKS}turn"></i>{/each}
  <b>{t(`highlight.${kind}`, { game })}</b>
</div>

<style>
  .stamp {
    --colour: var(--leaf-bright);
    position: absolute;
    inset: var(--stamp-inset, 0);
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: var(--stamp-side, center);
    color: var(--ink);
    pointer-events: none;
  }

  .cut,
  .overcut {
    --colour: var(--marigold);
  }

  .set,
  .nil-broken {
    --colour: var(--sindoor);
    color: var(--on-dark);
  }

  b {
    flex: none;
    max-width: var(--stamp-width, 7em);
    padding: 0.3em 0.55em 0.12em;
    border: 0.12em solid var(--on-dark);
    border-radius: 0.5em;
    background: var(--colour);
    box-shadow: var(--shadow);
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
    rotate: -7deg;
    animation: land 0.3s var(--stamp-delay, 0s) var(--ease) backwards;
  }

  i {
    position: absolute;
    inset: 0;
    width: 0.4em;
    height: 0.8em;
    margin: auto;
    border-radius: 50%;
    background: var(--colour);
    opacity: 0;
    animation: spark 0.6s calc(var(--stamp-delay, 0s) + 0.1s) ease-out;
  }

  i:nth-child(odd) {
    background: var(--on-dark);
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }

  @keyframes spark {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateY(-1em);
    }

    60% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--angle)) translateY(-3.6em) scale(0.5);
    }
  }
</style>
