<!-- Over a seat at the table: what its player has said, their clock, or that they are gone. -->
<script lang="ts">
  import type { RoomView, TableView } from "../../../generated/protocol";
  import Bubble from "../../table/Bubble.svelte";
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
  {#if saying}
    <Bubble place={placeOf(view, seat)}>
      <span class={{ emoji: EMOJI[saying] }}>{sayingText(saying)}</span>
    </Bubble>
  {/if}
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
    top: -1.1em;
    left: 50%;
    padding: 0.25em 0.55em 0.1em;
    background: var(--marigold);
    font-size: var(--least-text);
    translate: -50%;
  }

  /* Above these seats are their cards, or the header. */
  :is(.left, .top, .right) .tag {
    top: calc(100% - 0.3em);
  }

  .gone,
  .tag:has(:global(.urgent)) {
    background: var(--rose);
  }

  .emoji {
    font-size: 1.7em;
    line-height: 1;
    font-variant-emoji: emoji;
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
  }
</style>
