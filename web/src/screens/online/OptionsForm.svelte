<!-- What the host decides about a table, beyond its rules. -->
<script lang="ts">
  import { DEFAULT_TURN_SECONDS, type TableOptions } from "../../../generated/protocol";
  import LevelPicker from "../setup/LevelPicker.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Switch from "../../ui/Switch.svelte";

  interface Props {
    options: TableOptions;
    onchange: (options: TableOptions) => void;
  }

  const { options, onchange }: Props = $props();
  const clocks = $derived([...(options.listed ? [] : [0]), 15, DEFAULT_TURN_SECONDS, 60]);
  const change = (part: Partial<TableOptions>) => onchange({ ...options, ...part });

  function setListed(listed: boolean): void {
    change({
      listed,
      turn_seconds: options.turn_seconds ?? (listed ? DEFAULT_TURN_SECONDS : null),
    });
  }
</script>

<div class="stack">
  <LevelPicker
    legend={t("option-level")}
    level={options.level}
    onchange={(level) => change({ level })}
  />
  <Choices
    compact
    legend={t("option-clock")}
    options={clocks.map((seconds) => ({
      value: String(seconds),
      label: t("option-clock.choice", { seconds }),
    }))}
    value={String(options.turn_seconds ?? 0)}
    onchange={(seconds) => change({ turn_seconds: Number(seconds) || null })}
  />
  <Switch
    label={t("option-hints")}
    detail={t("option-hints.detail")}
    bind:checked={() => options.hints, (hints) => change({ hints })}
  />
  <Switch
    label={t("option-listed")}
    detail={t("option-listed.detail")}
    bind:checked={() => options.listed, setListed}
  />
</div>

<style>
  div {
    gap: 0.75em;
  }
</style>
