<!-- The unfinished matches: Continue for the latest, small buttons for the next, and a list of all. -->
<script lang="ts">
  import type { SavedTable } from "../../storage/database";
  import { kindOf, store } from "../../storage/matches";
  import { lastUpdate } from "../../storage/stored-update";
  import { router } from "../../ui/router.svelte";
  import { PRESET_NAMES } from "../../rules/rule-set";
  import { ruleSetName } from "../../storage/game-names";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import Row from "../../ui/Row.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import BigButton from "./BigButton.svelte";

  let tables = $state.raw<SavedTable[]>([]);
  let isListing = $state(false);
  const [latest, ...earlier] = $derived(tables);
  /** There is room for two small buttons, of which one may have to open the list. */
  const hasList = $derived(earlier.length > 2);

  async function load(): Promise<void> {
    const found = await store.underWay();
    tables = ["match", "daily", "again"].flatMap((kind) =>
      found.filter(({ id }) => kindOf(id) === kind),
    );
  }
  void load();

  const open = ({ id }: SavedTable) => router.go(`play/${id}`);
  const when = ({ updated }: SavedTable) => t("under-way.when", { time: new Date(updated || 0) });

  /** An imported match has no view until it is opened, but its save names its preset. */
  function outline(table: SavedTable): { game: string; deal: number } | undefined {
    const view = lastUpdate(table)?.view;
    if (view) return { game: ruleSetName(view.rules), deal: view.deal };
    try {
      const { rules, deals } = JSON.parse(table.save) as { rules: string; deals: unknown[] };
      const preset = PRESET_NAMES.find((name) => name === rules.split(",")[0]);
      return preset && { game: t(`preset-${preset}`), deal: deals.length };
    } catch {
      return undefined;
    }
  }

  function describe(table: SavedTable): string {
    const [kind, known] = [table.over ? "over" : kindOf(table.id), outline(table)];
    if (!known) return t("under-way-unknown");
    return t(kind === "match" ? "under-way" : `under-way.${kind}`, known);
  }
</script>

{#if latest}
  <BigButton
    onward
    label={t(latest.over ? "daily-compare" : "continue")}
    detail={describe(latest)}
    onclick={() => open(latest)}
  />
{/if}
{#if earlier.length}
  <div role="group" aria-label={t("under-way-earlier")}>
    {#each earlier.slice(0, hasList ? 1 : 2) as table (table.id)}
      <button class="panel" onclick={() => open(table)}>
        <b>{describe(table)}</b>
        {when(table)}
      </button>
    {/each}
    {#if hasList}
      <button class="panel" onclick={() => (isListing = true)}>
        <b>{t("under-way-all", { count: tables.length })}</b>
      </button>
    {/if}
  </div>
{/if}
{#if isListing && latest}
  <Dialog title={t("under-way-all.title")} onclose={() => (isListing = false)}>
    <ul>
      {#each tables as table (table.id)}
        <li class="stack">
          <Row title={describe(table)} detail={when(table)} onclick={() => open(table)} />
          {#if !table.over}
            <SureButton code="end-match" onsure={() => store.end(table.id).then(load)} />
          {/if}
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    gap: 0.75em;
    margin-bottom: -0.2em;
  }

  button {
    flex: 1;
    min-height: 44px;
    color: var(--teal-ink);
    font-size: 0.8125em;
    line-height: 1.15;
  }

  ul {
    display: grid;
    gap: 1.5em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  b {
    display: block;
  }
</style>
