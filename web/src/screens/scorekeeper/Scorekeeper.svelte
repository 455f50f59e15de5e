<!-- The scorekeeper: the list of sheets, the form for a new one, or the one that is open. -->
<script lang="ts">
  import { router } from "../../ui/router.svelte";
  import { ruleSetName } from "../../storage/game-names";
  import { list, t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Page from "../../ui/Page.svelte";
  import Row from "../../ui/Row.svelte";
  import NewSheet from "./NewSheet.svelte";
  import Sheet from "./Sheet.svelte";
  import { allSheets, readSheet } from "../../storage/sheets";

  const { id }: { id: string | undefined } = $props();
</script>

{#if id === "new"}
  <NewSheet />
{:else if id}
  {#await readSheet(id) then sheet}
    {#if sheet}
      {#key sheet.id}<Sheet stored={sheet} />{/key}
    {:else}
      <Curtain title={t("sheet-missing")} alert />
    {/if}
  {/await}
{:else}
  <Page title={t("scorekeeper")}>
    <p>{t("scorekeeper.about")}</p>
    {#await allSheets() then sheets}
      {#if sheets.length}
        <section class="stack">
          <h2>{t("sheet-list")}</h2>
          {#each sheets as { id, players, rules, deals, updated } (id)}
            <Row
              title={list(players)}
              detail={t("sheet-row", {
                game: ruleSetName(rules),
                deals: deals.length,
                time: new Date(updated),
              })}
              onclick={() => router.enter(`score/${id}`)}
            />
          {/each}
        </section>
      {/if}
    {/await}
    {#snippet action()}
      <button class="button primary" onclick={() => router.enter("score/new")}>
        {t("sheet-new")}
      </button>
    {/snippet}
  </Page>
{/if}
