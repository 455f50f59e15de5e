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

  const route = $derived(router.route);

  keepSettings();

  // Waiting lets the service worker take Python from the HTTP cache, not download it again.
  $effect(() => {
    if (engine.state !== "loading") untrack(() => void offline.register());
  });
</script>

<Sprite />
{#if route.screen === "play"}
  {#key route.id}
    <DeviceTable id={route.id} />
  {/key}
{:else if route.screen === "setup"}
  <Setup />
{:else if route.screen === "help"}
  <Help game={route.game} />
{:else}
  <Home />
{/if}
