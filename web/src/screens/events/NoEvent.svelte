<!-- Why this browser is not shown an event. -->
<script lang="ts">
  import { EVENT_KEPT_DAYS } from "../../../generated/protocol";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import { router } from "../../ui/router.svelte";
  import TurnedAway from "../online/TurnedAway.svelte";

  const { reason }: { reason: string } = $props();
</script>

{#if reason === "refused-no-event" || reason === "refused-event-removed"}
  <Curtain title={t(reason)} alert>
    {#if reason === "refused-no-event"}<p>{t("event-how.kept", { days: EVENT_KEPT_DAYS })}</p>{/if}
    <button class="button primary" onclick={() => router.go("friends")}>{t("friends")}</button>
  </Curtain>
{:else}
  <TurnedAway {reason} />
{/if}
