<!-- The game in three lines, and then each house rule as this match has it. -->
<script lang="ts">
  import type { RulesView } from "../../generated/protocol";
  import { bagLimit, houseRules } from "../rules/rule-set";
  import { ruleSetName, ruleWords } from "../setup/rule-words";
  import { t } from "../text";

  const { rules }: { rules: RulesView } = $props();
  const shown = $derived(
    houseRules(rules.game).filter(({ key }) => key !== "bag_limit" || bagLimit(rules)),
  );
</script>

<h3>{ruleSetName(rules)}</h3>
<p>{t(`summary-${rules.game}`)}</p>
<dl>
  {#each shown as { key } (key)}
    <dt>{t(`rule-${key}`)}</dt>
    <dd>{ruleWords(key, rules.values[key] ?? null)}</dd>
  {/each}
</dl>

<style>
  h3 {
    color: var(--red-ink);
  }

  dl {
    display: grid;
    grid-template-columns: 2fr 3fr;
    margin-top: 0.75em;
    font-size: var(--text-small);
    line-height: 1.2;
  }

  dt,
  dd {
    padding: 0.45em 0;
    border-top: 1px solid var(--paper-line);
  }

  dt {
    padding-right: 0.75em;
    font-weight: 700;
  }
</style>
