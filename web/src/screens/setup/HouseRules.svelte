<!-- Every house rule that applies, by group. A value that another rule bars says which. -->
<script lang="ts">
  import type { Value } from "../../../generated/protocol";
  import { GROUPS } from "../../../generated/rules";
  import { dealLimit } from "../../rules/limits";
  import {
    clashes,
    rulesInForce,
    valueOf,
    withValue,
    type HouseRule,
    type RuleSet,
  } from "../../rules/rule-set";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Notice from "../../ui/Notice.svelte";
  import NumberField from "./NumberField.svelte";
  import { clashWords, ruleWords } from "../../rules/rule-words";

  interface Props {
    rules: RuleSet;
    onchange: (rules: RuleSet) => void;
    /** The keys of any rules that are decided elsewhere. */
    without?: string[];
  }

  const { rules, onchange, without = [] }: Props = $props();
  const game = $derived(rules.game);
  const shown = $derived(rulesInForce(rules).filter(({ key }) => !without.includes(key)));
  const groups = $derived(GROUPS[game].filter((each) => shown.some(({ group }) => group === each)));
  const headings: Record<string, HTMLElement> = $state({});

  const change = (key: string, value: Value) => onchange(withValue(rules, key, value));

  function option(rule: HouseRule, value: string) {
    const why = clashWords(rules, clashes(withValue(rules, rule.key, value), rule.key));
    const detail = why || ruleWords(rule, value, ".example");
    return { value, label: ruleWords(rule, value), detail, disabled: !!why };
  }

  function jump(group: string): void {
    headings[group]?.focus({ preventScroll: true });
    headings[group]?.scrollIntoView();
  }
</script>

{#snippet moreDeals()}
  {const deals = $derived(dealLimit(rules))}
  {const limit = $derived(shown.find(({ key }) => key === "deals"))}
  {#if deals && valueOf(rules, "target") && limit && "high" in limit}
    <div class="offer" role="status">
      <Notice
        icon="info"
        text={t("more-deals", { deals })}
        action={{
          label: t("more-deals.action", { deals: limit.high }),
          run: () => change(limit.key, limit.high),
        }}
      />
    </div>
  {/if}
{/snippet}

<nav aria-label={t("setup-house-rules")}>
  {#each groups as group (group)}
    <button class="panel" onclick={() => jump(group)}>{t(`group-${group}`, { game })}</button>
  {/each}
</nav>
{#each groups as group (group)}
  <section>
    <h3 bind:this={headings[group]} tabindex="-1">{t(`group-${group}`, { game })}</h3>
    {#each shown.filter((rule) => rule.group === group) as rule (rule.key)}
      {#if "choices" in rule}
        <Choices
          joined
          legend={t(`rule-${rule.key}`)}
          options={rule.choices.map((value) => option(rule, value))}
          value={String(valueOf(rules, rule.key))}
          onchange={(value) => change(rule.key, value)}
        />
      {:else}
        <NumberField {rule} {rules} onchange={(value) => change(rule.key, value)} />
        {#if rule.key === "target"}{@render moreDeals()}{/if}
      {/if}
    {/each}
  </section>
{/each}

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    gap: 0.375em;
  }

  nav button {
    min-height: var(--target);
    padding: 0 0.25em;
    line-height: 1.1;
    color: var(--teal-ink);
    font-weight: 700;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }

  h3 {
    margin: var(--gap) 0 -0.25em;
    border-bottom: 2px solid var(--paper-line);
    color: var(--red-ink);
    font-size: var(--text-large);
  }

  .offer {
    margin-top: -0.5em;
  }
</style>
