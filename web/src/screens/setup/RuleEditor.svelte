<!-- The house rules of the chosen game. Whatever is changed here, it stays that game. -->
<script lang="ts">
  import { speakOf } from "../../text/catalogue.svelte";
  import { keyOf, original } from "../../rules/games";
  import { basePreset, differences, type RuleSet } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import HouseRules from "./HouseRules.svelte";
  import { ruleSetBrief } from "../../storage/game-names";
  import RuleSetTools from "./RuleSetTools.svelte";

  interface Props {
    rules: RuleSet;
    onchange: (rules: RuleSet) => void;
    /** Keeps the house rules behind a button until they are asked for. */
    folded?: boolean;
  }

  let { rules, onchange, folded = false }: Props = $props();
  speakOf(() => rules.game);
  const key = $derived(keyOf(settings, rules));
  const base = $derived(original(settings, key) ?? rules);
  const isChanged = $derived(differences(rules, base).length > 0);
  let beforeReset = $state.raw<RuleSet>();
  let heading: HTMLElement;

  export function reveal(): void {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }

  function change(changed: RuleSet): void {
    beforeReset = undefined;
    onchange({ ...changed, preset: basePreset(rules) });
  }

  function reset(): void {
    beforeReset = rules;
    onchange(base);
  }
</script>

<section>
  <header>
    <div>
      <h2 bind:this={heading} tabindex="-1">{t("setup-house-rules")}</h2>
      <p class="soft">{ruleSetBrief(rules)}</p>
    </div>
    <button
      class="button"
      disabled={!folded && !isChanged}
      onclick={() => (folded ? (folded = false) : reset())}
    >
      {t(folded ? "setup-change" : "setup-reset")}
    </button>
  </header>
  {#if beforeReset && !isChanged && keyOf(settings, beforeReset) === key}
    {const before = $derived(beforeReset)}
    <div role="status">
      <Notice
        icon="info"
        text={t("setup-reset.done")}
        action={{ label: t("setup-reset.undo"), run: () => change(before) }}
      />
    </div>
  {/if}
  {#if !folded}
    {#key key}
      <RuleSetTools {rules} {onchange} />
      <HouseRules {rules} onchange={change} />
    {/key}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }

  header {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: space-between;
  }
</style>
