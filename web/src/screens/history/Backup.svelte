<script lang="ts">
  import { mayExpire } from "../../storage/expiry";
  import { t } from "../../text";
  import FilePicker from "../../ui/FilePicker.svelte";
  import type { Transfer } from "./transfer.svelte";

  const { transfer }: { transfer: Transfer } = $props();
</script>

<section class="stack">
  <h2>{t("backup")}</h2>
  <p class="soft">{t("backup.about")}</p>
  <div class="buttons">
    <button class="button" onclick={() => transfer.export()}>{t("backup.export")}</button>
    <FilePicker label={t("backup.import")} onfile={(file) => transfer.import(file)} />
  </div>
  {#if mayExpire()}<p class="soft">{t("expiry.detail")} {t("expiry.advice")}</p>{/if}
</section>
