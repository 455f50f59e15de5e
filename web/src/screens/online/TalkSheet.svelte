<script lang="ts">
  import type { Saying } from "../../../generated/protocol";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import People from "./People.svelte";
  import Talk from "./talk/Talk.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit, onclose }: { visit: Visit; onclose: () => void } = $props();

  function say(saying: Saying): void {
    visit.do({ type: "say", saying });
    onclose();
  }

  const write = (text: string) => visit.attempt({ type: "write", text });
</script>

<Dialog title={t("talk")} {onclose}>
  <Talk
    lines={visit.conversation.lines}
    onsay={say}
    onwrite={visit.room?.kind === "open" ? undefined : write}
  />
  <!-- The results hide the table's menu, so its flags to block or report are here too. -->
  {#if visit.room && visit.update?.view.to_move === null}
    <div class="people"><People {visit} room={visit.room} /></div>
  {/if}
</Dialog>

<style>
  .people {
    margin-top: var(--gutter);
  }
</style>
