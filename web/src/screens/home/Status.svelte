<!-- Whether the game has loaded, works offline, is saving, and is the newest version. -->
<script lang="ts">
  import { engine } from "../../hosts/device/engine.svelte";
  import { safety } from "../../storage/safety.svelte";
  import { offline } from "../../hosts/offline.svelte";
  import { markToldOfExpiry, shouldTellOfExpiry } from "../../storage/expiry";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import Notice from "../../ui/Notice.svelte";

  const retry = (run: () => void) => ({ label: t("retry"), run });

  let expiry = $state<"hinted" | "explained">();
  void shouldTellOfExpiry().then((should) => should && (expiry = "hinted"));

  function explain(): void {
    expiry = "explained";
    markToldOfExpiry();
  }
</script>

<div role="status">
  {#if offline.waiting}
    <Notice
      icon="download"
      text={t("update")}
      action={{ label: t("update.action"), run: () => offline.update() }}
    />
  {:else if engine.state === "failed"}
    <Notice icon="warning" text={t("load-failed")} action={retry(() => engine.start())} />
  {:else if expiry}
    <Notice icon="warning" text={t("expiry")} action={{ label: t("expiry.more"), run: explain }} />
  {:else if offline.state === "ready"}
    <Notice icon="check" text={t("offline-ready")} />
  {:else if engine.state === "loading"}
    <Notice
      icon="download"
      text={engine.progress < 1
        ? t("loading-percent", { percent: Math.round(engine.progress * 100) })
        : t("starting")}
    />
  {:else if offline.state === "preparing"}
    <Notice icon="download" text={t("offline-preparing")} />
  {:else if offline.state === "failed"}
    <Notice icon="warning" text={t("offline-failed")} action={retry(() => offline.register())} />
  {:else}
    <Notice icon="info" text={t("offline-unavailable")} />
  {/if}
  {#if !safety.saving}
    <Notice icon="warning" text={t("not-saving.detail")} />
  {/if}
</div>
{#if expiry === "explained"}
  <Dialog title={t("expiry.title")} onclose={() => (expiry = undefined)}>
    <div class="stack">
      <p>{t("expiry.detail")}</p>
      <p>{t("expiry.advice")}</p>
    </div>
  </Dialog>
{/if}
