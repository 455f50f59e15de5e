<script lang="ts">
  import { LEVELS } from "../../../generated/rules";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";

  interface Props {
    legend: string;
    level: string;
    onchange: (level: (typeof LEVELS)[number]) => void;
  }

  const { legend, level, onchange }: Props = $props();
  const known = $derived(LEVELS.find((each) => each === level));
</script>

<div>
  <Choices
    compact
    {legend}
    options={LEVELS.map((value) => ({ value, label: t(`level-${value}`) }))}
    value={known}
    {onchange}
  />
  {#if known}<p class="soft">{t(`level-${known}.detail`)}</p>{/if}
</div>

<style>
  p {
    margin-top: 0.375em;
  }
</style>
