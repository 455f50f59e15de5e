<!-- What this browser found when it dealt the cards again. `deal` is the one just scored, if any. -->
<script lang="ts">
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import { tookPart, type Testimony } from "./witness";

  const { testimony, deal }: { testimony: Testimony; deal?: number } = $props();
  const { checked, fault } = $derived(testimony);
</script>

{#if fault}
  <Notice icon="warning" text={t(`unfair.${fault}`)} />
{:else if checked < (deal ?? 1)}
  <Notice icon="info" text={t(deal ? "fair.awaited" : "fair.none")} />
{:else}
  <Notice icon="check" text={t(tookPart(testimony) ? "fair" : "fair.no-part", { checked })} />
{/if}
