<!-- A house rule that is a number: typed or stepped, and never left out of range. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { latinDigits, number, t } from "../text";
  import Switch from "../ui/Switch.svelte";
  import { allows, range, type NumberRule, type RuleSet } from "../rules/rule-set";
  import { ruleWords } from "./rule-words";

  interface Props {
    rule: NumberRule;
    rules: RuleSet;
    onchange: (value: number | null) => void;
  }

  const { rule, rules, onchange }: Props = $props();
  const id = $props.id();
  const title = $derived(t(`rule-${rule.key}`));
  const value = $derived(rules.values[rule.key] as number | null);
  const [low, high] = $derived(range(rule, rules));
  const step = $derived(rule.high - rule.low > 500 ? 50 : 1);
  let refused = $state<string>();

  function set(next: number | null): void {
    refused = undefined;
    onchange(next);
  }

  function nudge(from: number, direction: 1 | -1): void {
    const steps = direction > 0 ? Math.floor(from / step) : Math.ceil(from / step);
    set(Math.min(high, Math.max(low, (steps + direction) * step)));
  }

  function typed(input: HTMLInputElement): void {
    const entered = latinDigits(input.value.trim());
    const magnitude = entered ? Number(entered.replace("−", "-")) : NaN;
    // A phone's number pad has no minus sign.
    const next = high < 0 ? -Math.abs(magnitude) : magnitude;
    if (allows(rule, next, rules)) return set(next);
    refused = entered;
    input.value = number(value ?? low);
  }
</script>

<div>
  {#if rule.optional}
    <Switch
      label={title}
      bind:checked={() => value !== null, (on) => set(on ? (rule.default ?? -4 * step) : null)}
    />
  {:else}
    <b>{title}</b>
  {/if}
  <div class="row panel">
    <p id="{id}-words">
      {ruleWords(rule.key, value)}
      <span class="soft">{ruleWords(rule.key, value, ".example")}</span>
    </p>
    {#if value !== null}
      <div class="stepper">
        <button
          class="icon-button"
          aria-label={t("less", { title })}
          aria-disabled={value <= low}
          onclick={() => nudge(value, -1)}
        >
          <Icon name="minus" />
        </button>
        <input
          inputmode="numeric"
          aria-label={title}
          aria-describedby="{id}-words"
          value={number(value)}
          onchange={(event) => typed(event.currentTarget)}
        />
        <button
          class="icon-button"
          aria-label={t("more", { title })}
          aria-disabled={value >= high}
          onclick={() => nudge(value, 1)}
        >
          <Icon name="plus" />
        </button>
      </div>
    {/if}
  </div>
  {#if refused !== undefined}
    <p class="soft refused" role="alert">
      {t("out-of-range", { low: number(low), high: number(high) })}
    </p>
  {/if}
</div>

<style>
  .row {
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: space-between;
    margin-top: 0.25em;
    padding: 0.5em 0.375em 0.5em 0.75em;
  }

  .row p {
    font-weight: 600;
    line-height: 1.2;
  }

  .soft {
    display: block;
    margin-top: 0.125em;
    font-weight: 500;
  }

  .stepper {
    display: flex;
  }

  .icon-button {
    background: var(--marigold-pale);
  }

  [aria-disabled="true"] {
    opacity: 0.35;
  }

  input {
    width: 3.25em;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: center;
  }

  .refused {
    color: var(--red-ink);
  }
</style>
