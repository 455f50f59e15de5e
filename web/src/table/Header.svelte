<!-- The table's top corners: the way out, what is being played and how it stands, and the menu. -->
<script lang="ts">
  import type { TableView } from "../../generated/protocol";
  import Icon, { type IconName } from "../art/Icon.svelte";
  import { dealLimit } from "../rules/limits";
  import { ruleSetName } from "../storage/game-names";
  import { t } from "../text";
  import { router } from "../ui/router.svelte";
  import type { Extras } from "./extras";
  import Scoreboard from "./Scoreboard.svelte";
  import type { Sheet } from "./Sheets.svelte";

  interface Props {
    view: TableView;
    warning: string | undefined;
    extras: Extras;
    onsheet: (sheet: Sheet) => void;
  }

  const { view, warning, extras, onsheet }: Props = $props();
  const { deal, rules } = $derived(view);
  const level = $derived(view.seats.find(({ bot }) => bot)?.bot);
  const progress = $derived.by(() => {
    const [deals, target] = [dealLimit(rules), Number(rules.values.target)];
    if (!deals) return t("deal-to-target", { deal, target });
    return t(target ? "deal-of-to-target" : "deal-of", { deal, deals, target });
  });

  let filling = $state<Element | null>(null);

  /** A browser may refuse, and the table then simply stays as it is. */
  function toggleFullScreen(): void {
    const change = filling
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => undefined);
  }
</script>

<svelte:document bind:fullscreenElement={filling} />

{#snippet button(label: string, icon: IconName, onclick: () => void)}
  <button class={["icon-button", icon]} aria-label={label} title={label} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<div class="table-title">
  {#if extras.onback}
    {@render button(t("back"), "back", extras.onback)}
  {:else}
    {@render button(t("home"), "home", () => router.home())}
  {/if}
  <h1>
    <bdi>{extras.title?.name ?? ruleSetName(rules)}</bdi>
    {#if warning}
      <small class="table-warning" role="alert">{warning}</small>
    {:else if extras.status}
      <small class="table-status" role="status">{extras.status}</small>
    {:else if extras.title?.detail}
      <small>{extras.title.detail}</small>
    {:else}
      <small>{progress}</small>
      {#if level}<small>{t(`level-${level}.bots`)}</small>{/if}
    {/if}
  </h1>
  {#if rules.values.teams === "partners"}<div class="table-board"><Scoreboard {view} /></div>{/if}
</div>
<div class="table-menu">
  {@render button(t("rules"), "book", () => onsheet("rules"))}
  {@render button(t("scores"), "scores", () => onsheet("scores"))}
  {#if extras.menu}
    {@render extras.menu()}
  {:else}
    {@render button(t("settings"), "settings", () => onsheet("settings"))}
  {/if}
  {#if document.fullscreenEnabled}
    {const label = $derived(t(filling ? "full-screen.leave" : "full-screen"))}
    {@render button(label, filling ? "shrink" : "expand", toggleFullScreen)}
  {/if}
</div>
