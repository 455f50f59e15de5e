<!-- The presets and the player's own rule sets. Each keeps its house rules while another is chosen. -->
<script lang="ts">
  import { keyOf, original, rulesOf, savedKey } from "../../rules/games";
  import { basePreset, PRESET_NAMES, type RuleSet } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import { changesFrom } from "../../rules/rule-words";
  import { ruleSetBrief } from "../../storage/game-names";

  interface Props {
    rules: RuleSet;
    onchange: (rules: RuleSet) => void;
    /** Only the names, side by side, with a line on the chosen one. */
    brief?: boolean;
  }

  const { rules, onchange, brief = false }: Props = $props();
  const chosen = $derived(keyOf(settings, rules));

  /** Rules that were left here for another game's, where they are not those of the settings. */
  let left = $state.raw<Record<string, RuleSet>>({});
  const rulesAt = (key: string) => (key === chosen ? rules : (left[key] ?? rulesOf(settings, key)));

  function pick(key: string): void {
    const [next, kept] = [rulesAt(key), rulesOf(settings, chosen)];
    left = Object.fromEntries(Object.entries(left).filter(([each]) => each !== chosen));
    if (kept && changesFrom(kept, rules).length) left = { ...left, [chosen]: rules };
    if (next) onchange(next);
  }

  function option(value: string, label: string, detail: string) {
    const [base, own] = [original(settings, value), rulesAt(value)];
    const changes = base && own ? changesFrom(base, own).length : 0;
    const note = changes ? t("brief-changes", { changes }) : undefined;
    return brief ? { value, label } : { value, label, detail, note };
  }

  const presets = $derived(
    PRESET_NAMES.map((name) => option(name, t(`preset-${name}`), t(`preset-${name}.detail`))),
  );
  const saved = $derived(
    settings.ruleSets.map(({ id, name, rules }) =>
      option(savedKey(id), name, `${t(`preset-${basePreset(rules)}`)} · ${ruleSetBrief(rules)}`),
    ),
  );
</script>

<div class={["stack", { brief }]}>
  {#if saved.length}
    <Choices joined legend={t("rule-sets")} options={saved} value={chosen} onchange={pick} />
  {/if}
  <Choices joined legend={t("setup-game")} options={presets} value={chosen} onchange={pick} />
  {#if brief}<p class="soft">{t(`preset-${basePreset(rules)}.detail`)}</p>{/if}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }

  .brief {
    --choice-width: 8em;
  }
</style>
