<!-- The one thing that the player most needs to know, where it hides no card and no button. -->
<script lang="ts">
  import { HOLD_UP_SECONDS, type RoomView } from "../../../generated/protocol";
  import { botName, personName } from "../../table/places";
  import { t } from "../../text";
  import type { Visit } from "./visit.svelte";

  const { visit, room, isAtTable }: { visit: Visit; room: RoomView; isAtTable: boolean } = $props();
  const view = $derived(visit.update?.view);
  const trouble = $derived(visit.stalled ? "stalled" : "reconnecting");
  const playing = $derived(room.started && view?.phase !== "over");
  const covered = $derived(playing && room.seat !== null && room.people[room.seat]?.covered);
  const request = $derived(playing && visit.isHost ? room.requests[0] : undefined);

  /** A request cannot be answered in its first moment, when the finger was meant for another. */
  const SETTLE_MS = 700;
  const number = $derived(request?.request);
  let settled = $state<number>();
  $effect(() => {
    const shown = number;
    const timer = setTimeout(() => (settled = shown), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  /** A set phrase appears over its speaker's seat, while the seats can be seen. */
  const seatsAreSeen = $derived(isAtTable && view?.phase !== "scored");
  const heard = $derived(visit.heard?.isPhrase && seatsAreSeen ? undefined : visit.heard);

  /** The first other person whom the table waits for, once it has waited long. */
  const wait = $derived(`${view?.deal} ${view?.turn} ${room.paused}`);
  const awaited = $derived(
    room.people.findIndex((person, seat) => {
      const isAwaited = view?.to_move === seat || view?.seats[seat]?.ready === false;
      return person && !person.covered && seat !== room.seat && isAwaited;
    }),
  );
  let isLong = $state(false);
  $effect(() => {
    const timer =
      wait && awaited >= 0 ? setTimeout(() => (isLong = true), HOLD_UP_SECONDS * 1000) : 0;
    return () => {
      clearTimeout(timer);
      isLong = false;
    };
  });
  const heldUp = $derived(playing && room.seat !== null && isLong);
</script>

<div class="strip bright" role="status">
  {#if visit.stalled || !visit.online}
    <p class="trouble">
      <i></i><span>{t(room.seat === null ? trouble : `${trouble}.seated`)}</span>
    </p>
  {:else if covered}
    <p>
      <span>{t("covered")}</span>
      <button class="button" onclick={() => visit.do({ type: "back" })}>{t("covered.back")}</button>
    </p>
  {:else if request}
    {const answer = (agreed: boolean) =>
      visit.do({ type: "answer", request: request.request, agreed })}
    <p>
      <span>
        {t("request", {
          name: request.name || t("guest"),
          bot: botName(view?.seats[request.seat]?.name ?? ""),
        })}
      </span>
      <!-- No is last, since that is where a thumb that misses the menu lands. -->
      {#each [true, false] as agreed (agreed)}
        <button class="button" disabled={settled !== number} onclick={() => answer(agreed)}>
          {t(agreed ? "request.yes" : "request.no")}
        </button>
      {/each}
    </p>
  {:else if visit.notice}
    <p class="passing"><span>{t(visit.notice.code, visit.notice.params)}</span></p>
  {:else if heard && !heldUp}
    <p class="passing"><span><bdi>{heard.name}</bdi>: <bdi>{heard.text}</bdi></span></p>
  {:else if heldUp}
    <p>
      <span>{t("held-up", { name: personName(room.people[awaited]?.name, awaited) })}</span>
      <button class="button" onclick={() => visit.do({ type: "stand-in", seat: awaited })}>
        {t("held-up.action")}
      </button>
    </p>
  {/if}
</div>

<style>
  /* Clear of the home button. */
  .strip {
    position: fixed;
    inset: max(0.125em, env(safe-area-inset-top)) 0.25em auto 3.125em;
    z-index: 8;
    display: flex;
    justify-content: end;
    pointer-events: none;
  }

  p {
    display: flex;
    flex: 0 1 19.25em;
    gap: 0.125em;
    align-items: center;
    min-height: var(--least, var(--target));
    padding-left: 0.75em;
    border-radius: var(--radius);
    background: var(--marigold-pale);
    box-shadow: var(--shadow);
    color: var(--ink);
    pointer-events: auto;
  }

  span {
    flex: 1;
    padding: 0.25em 0.25em 0.125em 0;
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .passing {
    pointer-events: none;
  }

  /* The lobby has the whole of a change of rules, and Talk the whole of a message. */
  .passing span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .trouble {
    background: var(--rose);
  }

  .button {
    flex: none;
    padding-inline: 0.7em;
    border-color: var(--marigold-deep);
    background: var(--paper-raised);
  }

  .button:first-of-type {
    background: var(--marigold);
  }

  i {
    width: 1.1em;
    height: 1.1em;
    margin-right: var(--gap);
    border: 0.18em solid;
    border-right-color: transparent;
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  /* On the bare table it lies under the menu, which is needed most when the table is stuck. */
  :global(body:has(.table):not(:has(dialog, [role="dialog"], .review))) .strip {
    top: calc(max(0.125em, env(safe-area-inset-top)) + var(--target) + 0.6em);

    @media (orientation: portrait) {
      --least: 3.6em;
      left: 0.25em;
      font-size: clamp(1em, min(100vw / 22.5, 100dvh / 38), 26px);

      p {
        flex-grow: 1;
        padding-right: 0.4em;
      }
    }
  }

  /* A bidder must see the others' bids, and a passing notice lets a finger through to the menu. */
  @media (orientation: portrait) {
    :global(body:has(.table.bidding):not(:has(dialog, [role="dialog"]))) .strip:has(.passing) {
      --least: var(--target);
      top: max(0.125em, env(safe-area-inset-top));
    }
  }

  /* At the table it takes the table's own scale, and keeps clear of the top seat and the trick. */
  @media (orientation: landscape) {
    :global(body:has(.table)) .strip {
      right: calc(var(--beside, 0px) + 0.25em);
      font-size: max(1em, min(100vw / 40, 100dvh / 34));
    }

    :global(body:has(.table)) p {
      flex-basis: clamp(14em, 50vw - 6.5em, 19em);
    }
  }
</style>
