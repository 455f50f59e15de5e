<script lang="ts">
  import { untrack } from "svelte";

  import Sprite from "../art/Sprite.svelte";
  import { keepDealtAhead } from "../hosts/device/ahead.svelte";
  import { engine } from "../hosts/device/engine.svelte";
  import { play } from "../hosts/device/start";
  import { keepFocus } from "./focus";
  import Home from "../screens/home/Home.svelte";
  import { keepLooks } from "./looks.svelte";
  import { offline } from "../hosts/offline.svelte";
  import { router } from "../ui/router.svelte";
  import { keepSettings, settings } from "../storage/settings.svelte";
  import { t } from "../text";
  import { LANGUAGES } from "../text/languages";
  import Lazy from "../ui/Lazy.svelte";

  const route = $derived(router.route);

  // Nearly every visit goes on to a table, so its script is fetched as soon as Home is up.
  const loadTable = () => import("../screens/solo/DeviceTable.svelte");
  let hasTable = $state(false);
  loadTable()
    .catch(() => undefined)
    .then(() => (hasTable = true));

  keepSettings();
  keepLooks();
  keepFocus();
  keepDealtAhead();

  // The Play button of a plain page of rules. Its reader's language holds, unless they have chosen.
  $effect(() => {
    if (route.screen !== "start") return;
    const read = LANGUAGES.slice(1).find(({ code }) => code === route.language);
    untrack(() => {
      if (read) settings.language ??= read.code;
      play(route.game);
    });
  });

  // The cards come before Python.
  // Someone who came by a table's link needs Python only once they leave it.
  $effect.pre(() => {
    const needsPython = !["table", "event"].includes(route.screen);
    if (hasTable && needsPython && engine.state === "idle") engine.start();
  });

  // Waiting lets the service worker take Python from the HTTP cache, not download it again,
  // and keeps it from slowing what the first move needs.
  $effect(() => {
    if ((engine.state === "ready" && !engine.weightsDue) || engine.state === "failed")
      untrack(() => void offline.register());
  });
</script>

<Sprite />
{#if route.screen === "play"}
  <Lazy load={loadTable}>
    {#snippet children(DeviceTable)}{#key route.id}<DeviceTable id={route.id} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === "friends" || route.screen === "table"}
  <Lazy load={() => import("../screens/online/Friends.svelte")} title={t("connecting")}>
    {#snippet children(Friends)}
      <Friends code={route.screen === "table" ? route.code : undefined} />
    {/snippet}
  </Lazy>
{:else if route.screen === "event"}
  <Lazy load={() => import("../screens/events/Events.svelte")} title={t("connecting")}>
    {#snippet children(Events)}<Events code={route.code} />{/snippet}
  </Lazy>
{:else if route.screen === "online"}
  <Lazy load={() => import("../screens/online/PlayOnline.svelte")} title={t("connecting")}>
    {#snippet children(PlayOnline)}<PlayOnline />{/snippet}
  </Lazy>
{:else if route.screen === "review"}
  <Lazy load={() => import("../screens/review/StoredReview.svelte")}>
    {#snippet children(Review)}{#key route.id}<Review id={route.id} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === "learn"}
  <Lazy load={() => import("../screens/learn/Learn.svelte")}>
    {#snippet children(Learn)}<Learn
        game={route.game}
        topic={route.topic}
        isText={route.isText}
      />{/snippet}
  </Lazy>
{:else if route.screen === "daily"}
  <Lazy load={() => import("../screens/learn/Daily.svelte")}>
    {#snippet children(Daily)}<Daily />{/snippet}
  </Lazy>
{:else if route.screen === "history"}
  <Lazy load={() => import("../screens/history/History.svelte")}>
    {#snippet children(History)}<History />{/snippet}
  </Lazy>
{:else if route.screen === "profile"}
  <Lazy load={() => import("../screens/profile/Profile.svelte")}>
    {#snippet children(Profile)}<Profile linked={route.secret} />{/snippet}
  </Lazy>
{:else if route.screen === "leaders"}
  <Lazy load={() => import("../screens/profile/Leaders.svelte")}>
    {#snippet children(Leaders)}{#key route.game}<Leaders game={route.game} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === "shared"}
  <Lazy load={() => import("../screens/review/SharedReview.svelte")}>
    {#snippet children(Review)}{#key route.id}<Review packed={route.id} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === "score"}
  <Lazy load={() => import("../screens/scorekeeper/Scorekeeper.svelte")}>
    {#snippet children(Scorekeeper)}<Scorekeeper id={route.id} />{/snippet}
  </Lazy>
{:else if route.screen === "setup"}
  <Lazy load={() => import("../screens/setup/Setup.svelte")}>
    {#snippet children(Setup)}<Setup />{/snippet}
  </Lazy>
{:else if route.screen === "settings"}
  <Lazy load={() => import("../screens/setup/Settings.svelte")}>
    {#snippet children(Settings)}<Settings />{/snippet}
  </Lazy>
{:else if route.screen === "rules"}
  <Lazy load={() => import("../screens/setup/SharedRules.svelte")}>
    {#snippet children(Shared)}{#key route.packed}<Shared packed={route.packed} />{/key}{/snippet}
  </Lazy>
{:else if route.screen === "help"}
  <Lazy load={() => import("../screens/help/Help.svelte")}>
    {#snippet children(Help)}<Help game={route.game} />{/snippet}
  </Lazy>
{:else if route.screen !== "start"}
  <Home />
{/if}
