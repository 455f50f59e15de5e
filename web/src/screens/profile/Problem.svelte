<script lang="ts">
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import type { Attempt } from "./attempt.svelte";

  const { attempt, retry }: { attempt: Attempt; retry?: () => void } = $props();
</script>

{#if attempt.problem}
  <div role="alert">
    <Notice
      icon="warning"
      text={t(attempt.problem)}
      action={retry && { label: t("retry"), run: retry }}
    />
  </div>
{/if}
