<!-- Where a watcher's hand would be: the bots' seats, any of which they may ask the host for. -->
<script lang="ts">
  import type { RoomView, TableView } from "../../../generated/protocol";
  import Face from "../../art/Face.svelte";
  import { settings } from "../../storage/settings.svelte";
  import NameField from "../setup/NameField.svelte";
  import { botName, nameOf } from "../../table/places";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import { hasAsked } from "./notices";
  import type { Visit } from "./visit.svelte";

  const { visit, room, view }: { visit: Visit; room: RoomView; view: TableView } = $props();
  const bots = $derived([...view.seats.entries()].filter(([seat]) => !room.people[seat]));
  const status = $derived(
    hasAsked(room) ? "ask.sent" : room.paused ? "watching.paused" : "watching",
  );
  let choosing = $state(false);

  function ask(seat: number): void {
    choosing = false;
    visit.do({ type: "ask", seat, name: settings.name });
  }
</script>

<div class="watching">
  <p role="status">{t(status)}</p>
  {#if hasAsked(room)}
    <button class="button" onclick={() => visit.withdraw()}>{t("ask.withdraw")}</button>
  {:else if visit.isAwaited}
    <button class="button primary" onclick={() => visit.takeSeat()}>{t("play-here")}</button>
  {:else if bots.length && !room.event && !room.removed}
    <button class="button primary" onclick={() => (choosing = true)}>{t("ask")}</button>
  {/if}
</div>

{#if choosing}
  <Dialog title={t("ask")} onclose={() => (choosing = false)}>
    <div class="stack" style:--focus="var(--peacock)">
      <NameField />
      <div class="panel rows">
        {#each bots as [seat, player] (seat)}
          <button class="row" onclick={() => ask(seat)}>
            <Face {seat} {player} />
            <span class="words">
              <b>{t("ask.seat", { bot: botName(player.name) })}</b>
              {#if player.partner !== null}
                <span class="soft">{t("ask.partner", { name: nameOf(view, player.partner) })}</span>
              {/if}
            </span>
          </button>
        {/each}
      </div>
      <p class="soft">{t(room.kind === "open" ? "ask.open" : "ask.detail")}</p>
    </div>
  </Dialog>
{/if}

<style>
  .watching {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) var(--gutter);
    place-content: center;
    align-items: center;
    padding: 0 var(--gutter);
    color: var(--on-dark-soft);
    font-weight: 600;
    text-align: center;
  }
</style>
