<!-- In a partner game: whom this entrant has asked, who has asked them, and who has agreed. -->
<script lang="ts">
  import type { EventView, OwnPlace } from "../../../generated/protocol";
  import { t } from "../../text";
  import type { Attendance } from "./attendance.svelte";
  import { entrantName, lineOf } from "./words";

  interface Props {
    attendance: Attendance;
    event: EventView;
    you: OwnPlace;
  }

  const { attendance, event, you }: Props = $props();
  const isPaired = $derived(lineOf(event, you.entrant)?.partner != null);
  const named = (entrant: number) => ({ name: entrantName(lineOf(event, entrant)) });
</script>

{#snippet button(type: "pair" | "unpair", entrant: number, label: string)}
  <button
    class={["button", { primary: type === "pair" }]}
    onclick={() => attendance.do({ type, entrant })}
  >
    {t(label)}
  </button>
{/snippet}

<section class="panel stack" aria-label={t("event-pair")} aria-live="polite">
  {#each you.asked_by as entrant (entrant)}
    <p><b>{t("event-pair.asks", named(entrant))}</b></p>
    <div class="buttons">
      {@render button("pair", entrant, "event-pair.agree")}
      {@render button("unpair", entrant, "event-pair.decline")}
    </div>
  {/each}
  {#if you.asked !== null}
    <p>{t(isPaired ? "event-pair.paired" : "event-pair.asked", named(you.asked))}</p>
    {@render button("unpair", you.asked, isPaired ? "event-pair.split" : "cancel")}
  {:else if !you.asked_by.length}
    <p>{t("event-pair.none")}</p>
  {/if}
</section>

<style>
  section {
    padding: 0.75em;
    overflow-wrap: anywhere;
  }
</style>
