<script lang="ts">
  import { untrack } from "svelte";

  import Sprite from "./art/Sprite.svelte";
  import DeviceTable from "./device/DeviceTable.svelte";
  import { engine } from "./device/engine.svelte";
  import Help from "./help/Help.svelte";
  import Home from "./home/Home.svelte";
  import { offline } from "./offline.svelte";
  import { router } from "./router.svelte";
  import { keepSettings } from "./settings.svelte";
  import Setup from "./setup/Setup.svelte";
  import { t } from "./text";
  import Curtain from "./ui/Curtain.svelte";

  const route = $derived(router.route);

  keepSettings();

  // Someone who came by a table's link needs Python only once they leave it.
  $effect.pre(() => {
    if (route.screen !== "table" && engine.state === "idle") engine.start();
  });

  // Waiting lets the service worker take Python from the HTTP cache, not download it again.
  $effect(() => {
    if (engine.state === "ready" || engine.state === "failed")
      untrack(() => void offline.register());
  });
</script>

<Sprite />
{#if route.screen === "play"}
  {#key route.id}
    <DeviceTable id={route.id} />
  {/key}
{:else if route.screen === "friends" || route.screen === "table"}
  {#await import("./friends/Friends.svelte")}
    <Curtain title={t("connecting")} />
  {:then { default: Friends }}
    <Friends code={route.screen === "table" ? route.code : undefined} />
  {:catch}
    <Curtain title={t("load-failed")} alert>
      <button class="button primary" onclick={() => location.reload()}>{t("retry")}</button>
    </Curtain>
  {/await}
{:else if route.screen === "setup"}
  <Setup />
{:else if route.screen === "help"}
  <Help game={route.game} />
{:else}
  <Home />
{/if}
