<!-- Why there is no table, and the one thing to do about it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { offline } from "../../hosts/offline.svelte";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";

  const { reason, onretry }: { reason: string; onretry?: () => void } = $props();
  const outdated = $derived(reason === "refused-outdated");

  // Registering is what makes the browser look for the new version. Once: a failure must not loop.
  $effect(() => void (outdated && untrack(() => offline.register())));
</script>

<Curtain title={t(reason)} alert>
  {#if outdated}
    <p>{t("refused-outdated.detail")}</p>
    <button
      class="button primary"
      onclick={() => (offline.waiting ? offline.update() : location.reload())}
    >
      {t("update.action")}
    </button>
  {:else if reason === "no-server"}
    <p>{t("no-server.detail")}</p>
    <code>hukum serve --lan</code>
    <p>{t("no-server.then")}</p>
  {:else if reason === "refused-no-table"}
    <p>{t("refused-no-table.detail")}</p>
    <button class="button primary" onclick={() => router.go("friends")}>{t("friends")}</button>
  {:else}
    {#if reason === "unreachable"}<p>{t("unreachable.detail")}</p>{/if}
    <button class="button primary" onclick={onretry ?? (() => location.reload())}>
      {t("retry")}
    </button>
  {/if}
</Curtain>

<style>
  code {
    padding: 0.5em 1em;
    border-radius: var(--radius);
    background: var(--night-raised);
    color: var(--marigold);
  }
</style>
