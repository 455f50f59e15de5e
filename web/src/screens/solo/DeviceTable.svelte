<!-- A solo match: the table screen on the device host, and what can go wrong with that host. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Move, Practice, TableView } from "../../../generated/protocol";
  import Comparison from "../../table/coach/Comparison.svelte";
  import { download } from "../../ui/files";
  import { router } from "../../ui/router.svelte";
  import { afterwards } from "../review/afterwards";
  import { foresee } from "../../table/moves";
  import TableScreen from "../../table/TableScreen.svelte";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import { DeviceConnection, type Trouble } from "../../hosts/device/connection";
  import { engine } from "../../hosts/device/engine.svelte";
  import { startMatch, takeStart } from "../../hosts/device/start";
  import Starting from "../../table/Starting.svelte";
  import { kindOf, store } from "../../storage/matches";
  import { safety } from "../../storage/safety.svelte";

  const props: { id: string } = $props();
  const id = untrack(() => props.id);

  let trouble = $state.raw<Trouble>();
  let practice = $state.raw<Practice | null>(null);
  let connection = $state.raw(connect());

  /** Until the bots and the hints can answer. */
  const status = $derived.by(() => {
    if (engine.state !== "loading" && !(engine.state === "ready" && engine.weightsDue)) return;
    const percent = Math.round(engine.progress * 100);
    return percent < 100 ? t("loading-percent", { percent }) : t("starting");
  });

  function connect(): DeviceConnection {
    const after = (view: TableView, move: Move) => foresee(view, view.seat ?? 0, move)[1];
    const made = new DeviceConnection(id, takeStart(id), after, (found) => {
      if (found.kind === "missing") router.home();
      else trouble = found;
    });
    made.onpractice = (found) => {
      if (found?.source !== practice?.source) practice = found;
    };
    return made;
  }
</script>

{#snippet results(view: TableView)}
  {#if practice && kindOf(id) === "again"}<Comparison {view} {practice} />{/if}
  {#if view.phase === "over" && kindOf(id) === "match"}
    {#await import("../home/StepTaken.svelte").catch(() => undefined) then loaded}
      {#if loaded}<loaded.default {id} game={view.rules.game} />{/if}
    {/await}
  {/if}
  <span hidden {@attach () => void store.markSeen(id)}></span>
{/snippet}

{#snippet settings()}
  <SureButton code="end-match" onsure={() => connection.end(() => router.home())} />
{/snippet}

{#snippet onward()}
  <button class="button primary" onclick={() => router.go("daily")}>{t("daily-compare")}</button>
{/snippet}

{#if trouble?.kind === "unreadable"}
  {const { table, cause } = $derived(trouble)}
  <Curtain title={t("unreadable")} alert>
    <p>{t("unreadable.detail")}</p>
    <small>{cause}</small>
    <button
      class="button"
      onclick={() => download("hukum-save.json", new Blob([JSON.stringify(table)]))}
    >
      {t("unreadable.download")}
    </button>
  </Curtain>
{:else if trouble?.kind === "rejected"}
  <Curtain title={t("rejected")} alert>
    <p>{trouble.cause}</p>
    <button class="button" onclick={() => ([connection, trouble] = [connect(), undefined])}>
      {t("retry")}
    </button>
  </Curtain>
{:else}
  <TableScreen
    {connection}
    {afterwards}
    warning={safety.saving ? undefined : t("not-saving")}
    extras={{
      results,
      status,
      ...{
        match: { settings },
        again: { settings, title: { name: t("retry-title") } },
        daily: { onward, title: { name: t("daily"), detail: t("daily.detail") } },
      }[kindOf(id)],
    }}
    onagain={(view) => startMatch(view.rules.text, view.seats[1]?.bot ?? undefined)}
  >
    {#snippet waiting()}
      {#if engine.state !== "failed"}<Starting />{/if}
    {/snippet}
  </TableScreen>
  {#if engine.state === "failed"}<Starting />{/if}
{/if}
