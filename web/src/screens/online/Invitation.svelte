<!-- Three ways in: the code to read aloud, the QR code to show, and the link to send. -->
<script lang="ts">
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import { spokenCode } from "../../hosts/server/api";
  import QrCode from "./QrCode.svelte";
  import ShareLink from "./ShareLink.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit }: { visit: Visit } = $props();
  const isLocal = $derived(/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(visit.link).hostname));
</script>

<section class="panel stack">
  <div class="code">
    <QrCode text={visit.link} label={t("invite.qr")} />
    <div>
      <h2>{t("invite")}</h2>
      <p class="soft">{t("invite.code")}</p>
      <b>{spokenCode(visit.code)}</b>
    </div>
  </div>
  <ShareLink link={visit.link} label={t("invite.link")} />
  {#if isLocal}<Notice icon="warning" text={t("invite.local")} />{/if}
</section>

<style>
  section {
    padding: 0.625em;
  }

  .code {
    display: flex;
    gap: 0.75em;
    align-items: center;
  }

  h2 {
    margin-bottom: 0.25em;
    font-size: var(--text-large);
  }

  b {
    display: block;
    color: var(--red-ink);
    font-size: 1.9em;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
