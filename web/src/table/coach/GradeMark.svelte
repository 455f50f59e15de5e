<script lang="ts">
  import type { Grade } from "../../../generated/protocol";
  import { t } from "../../text";

  const { grade }: { grade: Grade } = $props();
</script>

<b class="grade-{grade}">{t(`grade.${grade}`)}</b>

<style>
  b {
    padding: 0.2em 0.6em 0.1em;
    border-radius: 1em;
    background: var(--grade);
    color: var(--on-grade);
    font-size: 0.8125em;
    white-space: nowrap;
  }
</style>
