<!-- Moving one's seat to another browser, or giving it up. Each asks first. -->
<script lang="ts">
  import type { RoomView } from "../../../generated/protocol";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import QrCode from "./QrCode.svelte";
  import ShareLink from "./ShareLink.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit, room }: { visit: Visit; room: RoomView } = $props();
  let asked = $state<"move" | "leave">();
  const toggle = (what: typeof asked) => (asked = asked === what ? undefined : what);
  const inMatch = $derived(room.kind === "open" ? "leave.in-open" : "leave.in-match");
  const reveal = (node: Element) => node.scrollIntoView({ block: "nearest" });
</script>

<div class="pair">
  <button class="button" aria-expanded={asked === "move"} onclick={() => toggle("move")}>
    {t("move-seat")}
  </button>
  <button class="button" aria-expanded={asked === "leave"} onclick={() => toggle("leave")}>
    {t("leave")}
  </button>
</div>
{#if asked === "move"}
  <div class="panel stack" {@attach reveal}>
    <div class="beside">
      <QrCode text={visit.privateLink} label={t("move-seat.qr")} />
      <p class="soft">{t("move-seat.detail")}</p>
    </div>
    <ShareLink link={visit.privateLink} label={t("move-seat.link")} />
  </div>
{:else if asked === "leave"}
  <div class="panel stack" {@attach reveal}>
    <p class="soft">{t(room.started ? inMatch : "leave.in-lobby")}</p>
    <button class="button primary" onclick={() => visit.leave(() => router.home())}>
      {t("leave.confirm")}
    </button>
  </div>
{/if}

<style>
  [aria-expanded="true"] {
    border-color: var(--marigold-deep);
    background: var(--marigold-pale);
  }

  .panel {
    --qr: 9em;
    padding: 0.625em;
  }

  .beside {
    align-items: center;
  }
</style>
