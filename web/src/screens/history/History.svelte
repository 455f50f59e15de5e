<script lang="ts">
  import { getAbortSignal } from "svelte";

  import { GRADED_DEALS } from "../../../generated/protocol";
  import type { SavedSummary } from "../../storage/database";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import Backup from "./Backup.svelte";
  import { gradeHistory } from "./grading.svelte";
  import Luck from "./Luck.svelte";
  import Matches from "./Matches.svelte";
  import Skill from "./Skill.svelte";
  import Statistics from "./Statistics.svelte";
  import { readable, summaries } from "../../hosts/device/summaries";
  import { fetchMatches } from "../../hosts/server/matches";
  import { shown, TABS } from "./tab.svelte";
  import { Transfer } from "./transfer.svelte";
  import TransferReport from "./TransferReport.svelte";

  let all = $state.raw<SavedSummary[]>();
  let fetched = $state(0);
  void fetchMatches().then((count) => (fetched = count));
  const { tab } = $derived(shown);
  let done = $state(1);
  const transfer = new Transfer();
  const matches = $derived(readable(all ?? []));
  const unreadable = $derived(all?.filter(({ summary }) => !summary).length);

  async function load(signal: AbortSignal): Promise<void> {
    for await (const found of summaries()) {
      if (signal.aborted) return;
      [all, done] = found;
    }
  }

  $effect(() => void (transfer.imports + fetched >= 0 && load(getAbortSignal())));

  // Once the summaries are in, and again after an import. Only the trend needs the older deals.
  $effect(() => {
    if (all && done === 1)
      void gradeHistory(getAbortSignal(), tab === "skill" ? GRADED_DEALS : undefined);
  });
</script>

<!-- At the foot of the screen, since an import lengthens the list above its button. -->
{#snippet report()}<TransferReport {transfer} />{/snippet}

<Page title={t("history")} action={transfer.stage && report} wide>
  <div class="history">
    <div class="tabs">
      <Choices
        compact
        bare
        legend={t("history-view")}
        options={TABS.map((value) => ({
          value,
          label: t(`history-view.${value}`),
        }))}
        value={tab}
        onchange={(value) => (shown.tab = value)}
      />
    </div>
    <div class="stack shown">
      {#if done < 1}
        <span class="soft" role="status">{t("history.counting")}</span>
        <progress aria-label={t("history.counting")} value={done}></progress>
      {/if}
      {#if all && (matches.length || done === 1)}
        {#if tab === "matches"}
          <Matches {matches} />
        {:else if tab === "skill"}
          <Skill />
        {:else if tab === "statistics"}
          <Statistics matches={matches.filter(({ over, practice }) => over && !practice)} />
        {:else}
          <Luck matches={matches.filter(({ practice }) => !practice || practice === "daily")} />
        {/if}
      {/if}
      {#if unreadable}<Notice
          icon="warning"
          text={t("history.unreadable", { count: unreadable })}
        />{/if}
    </div>
    <div class="backup"><Backup {transfer} /></div>
  </div>
</Page>

<style>
  .history {
    display: grid;
    grid-template: "tabs" "shown" "backup" / minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }

  .tabs {
    grid-area: tabs;
  }

  .shown {
    --column-gap: var(--gap);
    grid-area: shown;
  }

  .backup {
    grid-area: backup;
    margin-top: 1em;
  }

  @media (min-width: 60em) {
    .history {
      grid-template: "tabs backup" auto "shown backup" 1fr / minmax(0, 1fr) 15em;
      gap: 1em 2em;
    }

    .shown {
      --column: 22em;
    }

    .backup {
      margin-top: 0;
    }
  }
</style>
