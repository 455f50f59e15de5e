<!-- Over a seat at the table: what its player has said, their clock, or that they are gone. -->
<script lang="ts">
  import type { RoomView, TableView } from "../../../generated/protocol";
  import { placeOf } from "../../table/places";
  import { t } from "../../text";
  import Countdown from "./Countdown.svelte";
  import { EMOJI, sayingText } from "./talk/sayings";
  import type { Visit } from "./visit.svelte";

  interface Props {
    visit: Visit;
    room: RoomView;
    view: TableView;
    seat: number;
  }

  const { visit, room, view, seat }: Props = $props();
  const person = $derived(room.people[seat]);
  const saying = $derived(visit.said[seat]);
  // The drawn view may be behind the server's, whose clock is the one that counts.
  const latest = $derived(visit.update?.view);
  const deadline = $derived(view.to_move === seat && latest?.to_move === seat && latest.deadline);
</script>

<div class={["signs", placeOf(view, seat)]}>
  {#if saying}<p class={["bubble", { emoji: EMOJI[saying] }]}>{sayingText(saying)}</p>{/if}
  {#if person && (person.covered || !person.present)}
    <p class="tag gone">{t(person.covered ? "person.covered" : "person.away")}</p>
  {:else if deadline && !room.paused}
    <p class="tag"><Countdown {visit} until={deadline} code="seconds-left" /></p>
  {/if}
</div>

<style>
  .signs {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  p {
    position: absolute;
    z-index: 4;
    border-radius: 1em;
    color: var(--ink);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .tag {
    top: -0.8em;
    left: 50%;
    padding: 0.25em 0.55em 0.1em;
    background: var(--marigold);
    font-size: 0.75em;
    translate: -50%;
  }

  /* An upright seat has its dealer's mark at the top. */
  :is(.left, .right) .tag {
    top: calc(100% - 0.3em);
  }

  .gone,
  .tag:has(:global(.urgent)) {
    background: var(--rose);
  }

  .bubble {
    bottom: calc(100% + 0.7em);
    left: 0;
    padding: 0.5em 0.7em 0.35em;
    border-bottom-left-radius: 0.15em;
    background: var(--paper);
    box-shadow: var(--shadow);
    animation: speak 0.2s var(--ease);
  }

  .emoji {
    padding: 0.25em 0.3em;
    font-size: 1.5em;
    font-variant-emoji: emoji;
  }

  .right .bubble {
    right: 0;
    left: auto;
    border-radius: 1em 1em 0.15em;
  }

  .top .bubble {
    top: calc(100% + 0.2em);
    bottom: auto;
    border-radius: 0.15em 1em 1em;
  }

  @media (orientation: landscape) {
    .left .tag {
      top: 1.4em;
      left: calc(50% + 1.4em);
      translate: none;
    }

    .right .tag {
      top: 1.4em;
      left: calc(50% - 1.4em);
      translate: -100%;
    }

    :is(.left, .bottom) .bubble {
      bottom: 40%;
      left: calc(100% + 0.2em);
    }

    .right .bubble {
      right: calc(100% + 0.2em);
      bottom: 40%;
    }
  }

  @keyframes speak {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
