<!-- The way to make an event, and back to those that this profile is in, on whatever device. -->
<script lang="ts">
  import type { EventSummary } from "../../../generated/protocol";
  import { ownEvents } from "../../hosts/server/events";
  import { t } from "../../text";
  import { router } from "../../ui/router.svelte";
  import Row from "../../ui/Row.svelte";
  import { eventTitle } from "./words";

  let events = $state.raw<EventSummary[]>([]);
  // Without the list, the page's other ways in still work.
  ownEvents().then((found) => (events = found), console.warn);
</script>

<section class="stack">
  {#each events as event (event.code)}
    <Row
      title={eventTitle(event)}
      detail={t(`event-phase.${event.phase}`)}
      onclick={() => router.goToEvent(event.code)}
    />
  {/each}
  <button class="button" aria-describedby="about-events" onclick={() => router.go("event")}>
    {t("create-event")}
  </button>
  <p id="about-events" class="soft">{t("create-event.detail")}</p>
</section>

<style>
  p {
    margin-top: -0.25em;
    text-align: center;
  }
</style>
