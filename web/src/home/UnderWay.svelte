<!-- The unfinished matches: Continue for the latest, and a small button for each earlier one. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { lastUpdate, store, type SavedTable } from "../device/store.svelte";
  import { router } from "../router.svelte";
  import { ruleSetName } from "../setup/rule-words";
  import { t } from "../text";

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
  <button
    class="button latest on-dark"
    aria-label={t("continue")}
    aria-describedby="latest-match"
    onclick={() => router.go(`play/${latest.id}`)}
  >
    <b>{t("continue")}</b>
    <span id="latest-match">{describe(latest)}</span>
    <Icon name="next" />
  </button>
{/if}
{#if earlier.length}
  <div role="group" aria-label={t("under-way-earlier")}>
    {#each earlier as table (table.id)}
      <button class="soft" onclick={() => router.go(`play/${table.id}`)}>{describe(table)}</button>
    {/each}
  </div>
{/if}

<style>
  .latest {
    min-height: 3.25em;
    padding-right: var(--gap);
    border: 0;
    background: var(--peacock);
    box-shadow: 0 0.2em 0 var(--night);
  }

  b {
    font-size: var(--text-large);
  }

  span {
    flex: 1;
    font-size: var(--text-small);
    font-weight: 500;
    text-align: end;
  }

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
