<!-- The table screen on the host of lessons and puzzles. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { HostMessage, LessonRequest } from "../../../generated/protocol";
  import { engine } from "../../hosts/device/engine.svelte";
  import Starting from "../../table/Starting.svelte";
  import type { Extras } from "../../table/extras";
  import TableScreen from "../../table/TableScreen.svelte";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import { LessonConnection } from "./connection";

  interface Props {
    request: LessonRequest;
    extras: Extras & Required<Pick<Extras, "onback" | "onward">>;
    overhear: (message: HostMessage) => void;
  }

  const { request, extras, overhear }: Props = $props();
  let rejected = $state<string>();
  const connection = untrack(
    () => new LessonConnection(request, overhear, (cause) => (rejected = cause)),
  );
</script>

{#if rejected}
  <Curtain title={t("rejected")} alert><p>{rejected}</p></Curtain>
{:else if engine.state !== "ready"}
  <Starting />
{:else}
  <TableScreen {connection} {extras} onagain={extras.onback}>
    {#snippet waiting()}<div class="table"></div>{/snippet}
  </TableScreen>
{/if}
