<script lang="ts">
  import { fromHome } from "../../ui/addresses";
  import { download } from "../../ui/files";
  import { t } from "../../text";
  import Share from "../../ui/Share.svelte";
  import type { Subject } from "./findings.svelte";
  import { pack } from "./link";

  const { subject, deals }: { subject: Subject; deals: number } = $props();
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  function save(): void {
    const whole = JSON.parse(subject.record) as { deals: unknown[] };
    const finished = whole.deals.slice(0, deals);
    const record = { ...whole, deals: finished, seat: subject.seat, table: undefined };
    download("hukum-match.json", new Blob([JSON.stringify(record)], { type: "application/json" }));
  }
</script>

{#await pack(subject, deals) then packed}
  <Share text={fromHome(`#/shared/${packed}`)} isLink label={t("share-link")} />
  <p class="soft">{t("share-link.detail")} {isLocal ? t("share-link.local") : ""}</p>
{/await}
<button class="button" onclick={save}>{t("share-record")}</button>
