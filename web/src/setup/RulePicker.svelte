<!-- A preset, and then every house rule of its game. -->
<script lang="ts">
  import type { Value } from "../../generated/protocol";
  import { t } from "../text";
  import Choices from "../ui/Choices.svelte";
  import NumberField from "./NumberField.svelte";
  import {
    changesFrom,
    houseRules,
    nearestPreset,
    PRESET_NAMES,
    presetRules,
    type PresetName,
    type RuleSet,
  } from "../rules/rule-set";
  import { ruleSetBrief, ruleWords } from "./rule-words";

  interface Props {
    rules: RuleSet;
    onchange: (rules: RuleSet) => void;
    /** The rules that choosing a preset leads to, where they are not simply the preset's. */
    rulesFor?: (name: PresetName) => RuleSet;
    /** Keeps the house rules behind a button until they are asked for. */
    folded?: boolean;
  }

  let { rules, onchange, rulesFor = presetRules, folded = false }: Props = $props();
  const preset = $derived(nearestPreset(rules));

  function change(key: string, value: Value): void {
    onchange({ game: rules.game, values: { ...rules.values, [key]: value } });
  }
</script>

<Choices
  legend={t("setup-game")}
  options={PRESET_NAMES.map((name) => ({
    value: name,
    label: t(`preset-${name}`),
    detail: t(`preset-${name}.detail`),
  }))}
  value={preset}
  onchange={(name) => onchange(rulesFor(name))}
/>

<section>
  <header>
    <h2>{t("setup-house-rules")}</h2>
    <button
      class="button"
      disabled={!folded && !changesFrom(preset, rules)}
      onclick={() => (folded ? (folded = false) : onchange(presetRules(preset)))}
    >
      {t(folded ? "setup-change" : "setup-reset")}
    </button>
  </header>
  {#if folded}<p class="soft brief">{ruleSetBrief(rules)}</p>{/if}
  {#each folded ? [] : houseRules(rules.game) as rule (rules.game + rule.key)}
    {#if "choices" in rule}
      <Choices
        legend={t(`rule-${rule.key}`)}
        options={rule.choices.map((value: string) => ({
          value,
          label: ruleWords(rule.key, value),
          detail: ruleWords(rule.key, value, ".example"),
        }))}
        value={String(rules.values[rule.key])}
        onchange={(value) => change(rule.key, value)}
      />
    {:else}
      <NumberField {rule} {rules} onchange={(value) => change(rule.key, value)} />
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: var(--gutter);
  }

  .brief {
    margin-top: -1.6em;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
