<!-- The choice of a player whose cards are face down. Neither half of it can be taken back. -->
<script lang="ts">
  import type { BlindChoice, Move, TableView } from "../../generated/protocol";
  import { t } from "../text";
  import { focusAtRest } from "../ui/presses";
  import BidsSoFar from "./BidsSoFar.svelte";
  import { focusIsFree, moveFocus } from "./keys";

  interface Props {
    view: TableView;
    hinted: Move | undefined;
    onchoose: (choice: BlindChoice) => void;
  }

  const { view, hinted, onchoose }: Props = $props();
  let panel: HTMLElement;

  // Unasked, the panel takes the focus and no button does: a stray Enter must not choose.
  $effect(() => {
    const button = hinted !== undefined && panel.querySelector<HTMLElement>(".hinted");
    if (button) focusAtRest(button);
    else if (focusIsFree()) panel.focus({ preventScroll: true });
  });
</script>

<div
  class="table-pad"
  role="toolbar"
  tabindex="-1"
  aria-label={t("your-bid", { game: view.rules.game })}
  data-moves
  bind:this={panel}
>
  <BidsSoFar {view} />
  <div class="choices">
    {#each ["blind", "look"] as const as choice (choice)}
      <button
        class={[choice, { hinted: choice === hinted }]}
        aria-describedby="detail-{choice}"
        data-stop={choice === (hinted ?? "look") || undefined}
        onclick={() => onchoose(choice)}
        onkeydown={moveFocus}
      >
        {t(`choice-${choice}`)}
      </button>
      <small id="detail-{choice}">{t(`choice-${choice}.detail`)}</small>
    {/each}
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template: auto auto / 1fr 1fr;
    grid-auto-flow: column;
    gap: 0.4em;
    line-height: 1.1;
    text-align: center;
  }

  button {
    min-height: max(44px, 3.25em);
    padding: 0 0.3em;
    border-radius: var(--radius);
    font-weight: 700;
  }

  small {
    color: var(--ink-soft);
    font-size: max(12px, 0.8125em);
  }

  .blind {
    background: var(--night);
    box-shadow: 0 0.2em 0 var(--peacock);
    color: var(--on-dark);
  }

  .look {
    background: var(--marigold);
    box-shadow: 0 0.2em 0 var(--marigold-deep);
  }

  .hinted {
    outline: 3px solid var(--sindoor);
    outline-offset: 0;
  }
</style>
