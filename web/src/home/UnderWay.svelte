<!-- The unfinished matches: Continue for the latest, and a small button for each earlier one. -->
<script lang="ts">
  import { lastUpdate, store, type SavedTable } from "../device/store.svelte";
  import { router } from "../router.svelte";
  import { ruleSetName } from "../setup/rule-words";
  import { t } from "../text";
  import BigButton from "./BigButton.svelte";

  let tables = $state.raw<SavedTable[]>([]);
  void store.underWay().then((found) => (tables = found));
  const [latest, ...earlier] = $derived(tables);

  function describe(table: SavedTable): string {
    const view = lastUpdate(table)?.view;
    if (!view) return t("under-way-unknown");
    return t("under-way", { game: ruleSetName(view.rules), deal: view.deal });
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
      <button class="soft" onclick={() => router.go(`play/${table.id}`)}>{describe(table)}</button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    margin: -0.625em 0;
  }

  div button {
    flex: 1;
    min-height: 44px;
    line-height: 1.1;
    text-decoration: underline;
  }
</style>
