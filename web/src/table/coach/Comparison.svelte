<!-- Under the score of a deal played again: this try, the first, and `expert` in the same seat. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";

  import type { Practice, TableView } from "../../../generated/protocol";
  import { router } from "../../ui/router.svelte";
  import { signed, t } from "../../text";
  import { rivalry } from "./study";

  const { view, practice }: { view: TableView; practice: Practice } = $props();
  const { record, deal } = $derived(view);
  const now = $derived(view.sheet.at(-1)?.sides.find(({ seats }) => seats.includes(0))?.points);

  let expert = $state<number>();
  $effect(() => {
    if (!record) return;
    void rivalry(record, 0, deal, getAbortSignal()).then(
      (found) => (expert = found?.expert.points),
    );
  });
</script>

<dl aria-live="polite">
  {#each Object.entries({ now, first: practice.first[deal - 1], expert }) as [who, points] (who)}
    {#if points !== undefined || who === "expert"}
      <div>
        <dt>{t(`compare.${who}`)}</dt>
        <dd>{points === undefined ? "…" : signed(points)}</dd>
      </div>
    {/if}
  {/each}
</dl>
{#if practice.source}
  <button class="soft" onclick={() => router.back(`review/${practice.source}`)}>
    {t("compare.back")}
  </button>
{/if}

<style>
  dl {
    display: flex;
    border-radius: var(--radius);
    background: var(--marigold-pale);
    line-height: 1.1;
    text-align: center;
  }

  div {
    flex: 1;
    padding: 0.4em 0.2em 0.2em;
  }

  dt {
    font-size: 0.75em;
  }

  dd {
    font-weight: 800;
  }

  button {
    min-height: 44px;
    text-decoration: underline;
  }
</style>
