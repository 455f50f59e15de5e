<!-- The game in three lines, and then each house rule, with those that were changed on top. -->
<script lang="ts">
  import { speakOf } from "../text/catalogue.svelte";
  import { rulesInForce, valueOf, type RuleSet } from "../rules/rule-set";
  import { ruleWords } from "../rules/rule-words";
  import { departures, ruleSetName } from "../storage/game-names";
  import { t } from "../text";

  const { rules }: { rules: RuleSet } = $props();
  speakOf(() => rules.game);
  const changed = $derived(departures(rules));
  const shown = $derived(
    rulesInForce(rules).sort((a, b) => +changed.includes(b.key) - +changed.includes(a.key)),
  );
</script>

<h3>{ruleSetName(rules)}</h3>
<p>{t(`summary-${rules.game}`)}</p>
<dl>
  {#each shown as rule (rule.key)}
    <dt class={{ changed: changed.includes(rule.key) }}>{t(`rule-${rule.key}`)}</dt>
    <dd>{ruleWords(rule, valueOf(rules, rule.key))}</dd>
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

  .changed,
  .changed + dd {
    color: var(--red-ink);
  }
</style>
