<script lang="ts">
  import { startSlot } from "../device/start";
  import { settings, slotOf } from "../storage/settings.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";
  import LevelPicker from "./LevelPicker.svelte";
  import NameField from "./NameField.svelte";
  import Preferences from "./Preferences.svelte";
  import { nearestPreset, presetRules, type PresetName, type RuleSet } from "../rules/rule-set";
  import RulePicker from "./RulePicker.svelte";

  function use(rules: RuleSet): void {
    settings.slot = slotOf(rules);
    settings.rules[settings.slot] = rules;
    if (rules.game === "spades") settings.partners = settings.slot === "spades-partners";
  }

  /** Looking at another game and coming back keeps the house rules chosen for this one. */
  function rulesFor(name: PresetName): RuleSet {
    const last = settings.rules[slotOf(presetRules(name))];
    return nearestPreset(last) === name ? last : presetRules(name);
  }
</script>

<Page title={t("setup")}>
  <NameField />
  <LevelPicker />
  <RulePicker rules={settings.rules[settings.slot]} onchange={use} {rulesFor} />
  <section>
    <h2>{t("settings")}</h2>
    <Preferences />
  </section>

  {#snippet action()}
    <button class="button primary" onclick={() => startSlot(settings.slot)}>{t("start")}</button>
  {/snippet}
</Page>

<style>
  h2 {
    margin-bottom: var(--gap);
  }
</style>
