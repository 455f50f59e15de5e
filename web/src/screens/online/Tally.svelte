<!-- Who has won the evening's matches at this table. -->
<script lang="ts">
  import type { RoomView } from "../../../generated/protocol";
  import { botName, personName } from "../../table/places";
  import { number, t } from "../../text";

  const { room }: { room: RoomView } = $props();
</script>

<p>
  {t("tally", { matches: room.matches })}
  {#each room.tally.filter((line) => line.won) as { name, bot, seat, won }, at (at)}
    {const shown = $derived(
      bot ? botName(name) : seat === null ? name || t("guest") : personName(name, seat),
    )}
    {at ? " · " : ""}<b><bdi>{shown}</bdi>&nbsp;({number(won)})</b>
  {/each}
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
