<!-- Everything about the table that is not the play: its people, its fairness, one's own seat. -->
<script lang="ts">
  import type { RoomView } from "../../../generated/protocol";
  import Preferences from "../../table/Preferences.svelte";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import { spokenCode } from "../../hosts/server/api";
  import Fairness from "./Fairness.svelte";
  import Invitation from "./Invitation.svelte";
  import OwnSeat from "./OwnSeat.svelte";
  import People from "./People.svelte";
  import Tally from "./Tally.svelte";
  import Terms from "./Terms.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit, room, onclose }: { visit: Visit; room: RoomView; onclose: () => void } = $props();
</script>

<Dialog title={t("table-title", { code: spokenCode(room.code) })} {onclose}>
  <div class="stack">
    <p class="soft"><Terms options={room.options} /></p>
    <People {visit} {room} />
    {#if room.matches && !room.event}<Tally {room} />{/if}
    {#if room.seat !== null && !room.event}<OwnSeat {visit} {room} />{/if}

    <h3>{t("settings")}</h3>
    <Preferences />

    {#if visit.testimony}
      <h3>{t("fairness")}</h3>
      <Fairness testimony={visit.testimony} />
      <p class="soft">{t("fairness.detail")}</p>
      <p class="soft">{t("fairness.commitment")} <code>{visit.testimony.commitment}</code></p>
    {/if}
    {#if !room.event}<Invitation {visit} />{/if}
  </div>
</Dialog>

<style>
  h3 {
    margin-top: var(--gap);
    color: var(--red-ink);
  }

  code {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
