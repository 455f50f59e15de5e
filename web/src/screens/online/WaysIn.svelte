<!-- Three ways in: the code to read aloud, the QR code to show, and the link to send. -->
<script lang="ts">
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import QrCode from "./QrCode.svelte";
  import ShareLink from "./ShareLink.svelte";

  interface Props {
    /** A message with the attributes `code`, `qr` and `link`. */
    words: string;
    link: string;
    code: string;
  }

  const { words, link, code }: Props = $props();
  const isLocal = $derived(/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname));
</script>

<section class="panel stack">
  <div class="code">
    <QrCode text={link} label={t(`${words}.qr`)} />
    <div>
      <h2>{t(words)}</h2>
      <p class="soft">{t(`${words}.code`)}</p>
      <b>{code}</b>
    </div>
  </div>
  <ShareLink {link} label={t(`${words}.link`)} />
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
    font-size: min(1.9em, 8vw);
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
