<!-- The unfinished matches: Continue for the latest, and a small button for each earlier one. -->
<script lang="ts">
  import type { SavedTable } from "../storage/database";
  import { kindOf, lastUpdate, store } from "../storage/matches.svelte";
  import { router } from "../router.svelte";
  import { PRESET_NAMES } from "../rules/rule-set";
  import { ruleSetName } from "../setup/rule-words";
  import { t } from "../text";
  import BigButton from "./BigButton.svelte";

  let tables = $state.raw<SavedTable[]>([]);
  void store.underWay().then((found) => (tables = found));
  const [latest, ...earlier] = $derived(
    ["match", "again"].flatMap((kind) => tables.filter(({ id }) => kindOf(id) === kind)),
  );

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
    const code = kindOf(table.id) === "again" ? "under-way.again" : "under-way";
    const known = outline(table);
    return known ? t(code, known) : t("under-way-unknown");
  }
</script>

{#if latest}
  <BigButton
    onward
    label={t("continue")}
    detail={describe(latest)}
    onclick={() => router.go(`play/${latest.id}`)}
  />
{/if}
{#if earlier.length}
  <div role="group" aria-label={t("under-way-earlier")}>
    {#each earlier as table (table.id)}
      <button class="panel" onclick={() => router.go(`play/${table.id}`)}>
        <b>{describe(table)}</b>
        {t("under-way.when", { time: new Date(table.updated || 0) })}
      </button>
    {/each}
  </div>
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

  b {
    display: block;
  }
</style>
