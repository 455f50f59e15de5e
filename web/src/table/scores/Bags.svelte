<!-- The bags that a side holds, where the rules collect them. -->
<script lang="ts">
  import type { RulesView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { bagLimit } from "../../rules/limits";
  import { number, t } from "../../text";

  const { rules, bags }: { rules: RulesView; bags: number } = $props();
  const limit = $derived(bagLimit(rules));
</script>

{#if limit}
  <small role="img" aria-label={t("bags-held", { bags, limit })}>
    <Icon name="bag" />{number(bags)}/{number(limit)}
  </small>
{/if}

<style>
  small {
    --icon: 1em;
    display: flex;
    gap: 0.15em;
    justify-content: center;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
