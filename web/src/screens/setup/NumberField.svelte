<!-- A house rule that is a number: typed or stepped, and never left out of range. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import {
    basePreset,
    clashes,
    presetRules,
    range,
    valueOf,
    withValue,
    type NumberRule,
    type RuleSet,
  } from "../../rules/rule-set";
  import { latinDigits, number, t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { clashWords, ruleWords } from "../../rules/rule-words";

  interface Props {
    rule: NumberRule;
    rules: RuleSet;
    onchange: (value: number | null) => void;
  }

  const { rule, rules, onchange }: Props = $props();
  const id = $props.id();
  const title = $derived(t(`rule-${rule.key}`));
  const value = $derived(valueOf(rules, rule.key) as number | null);
  const isOn = $derived(value !== rule.off);
  const [low, high] = $derived(range(rule, rules));
  const whyNot = (next: number | null) =>
    clashWords(rules, clashes(withValue(rules, rule.key, next), rule.key));
  const usual = $derived(Number(valueOf(presetRules(basePreset(rules)), rule.key)) || rule.usual);
  /** Where the switch leads. If there is no room above off, to a value that says why. */
  const flipped = $derived(isOn ? (rule.off ?? null) : Math.min(usual, high) || usual);
  const barred = $derived(rule.off === undefined ? "" : whyNot(flipped));

  let input = $state<HTMLInputElement>();
  let refusal = $state("");

  /** The field holds it too, where `numbersAreTaken` finds it at once. */
  function refuse(why: string): void {
    refusal = why;
    input?.setCustomValidity(why);
  }

  // Reset, or a change to another rule, leaves a refusal behind.
  const standing = $derived(`${value} ${low} ${high}`);
  $effect(() => void (standing && refuse("")));

  function nudge(from: number, direction: 1 | -1): void {
    const steps = direction > 0 ? Math.floor(from / rule.step) : Math.ceil(from / rule.step);
    refuse("");
    onchange(Math.min(high, Math.max(low, (steps + direction) * rule.step)));
  }

  function typed(field: HTMLInputElement): void {
    const entered = latinDigits(field.value.trim()).replace("−", "-");
    const magnitude = /^[-+]?\d+$/.test(entered) ? Number(entered) : NaN;
    // A phone's number pad has no minus sign.
    const next = high < 0 ? -Math.abs(magnitude) : magnitude;
    const fits = next >= low && next <= high;
    field.value = number(fits ? next : (value ?? low));
    if (fits) onchange(next);
    else refuse(`${t("out-of-range", { low: number(low), high: number(high) })} ${whyNot(next)}`);
  }
</script>

<div>
  {#if rule.off === undefined}
    <b>{title}</b>
  {:else}
    <Switch label={title} disabled={!!barred} bind:checked={() => isOn, () => onchange(flipped)} />
    {#if barred}<p class="soft barred">{barred}</p>{/if}
  {/if}
  <div class={["row", "panel", { refused: refusal }]}>
    <p id="{id}-words">
      {ruleWords(rule, value)}
      <span class="soft">{ruleWords(rule, value, ".example")}</span>
    </p>
    {#if isOn && value !== null}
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
          bind:this={input}
          data-house-rule
          inputmode="numeric"
          aria-label={title}
          aria-describedby="{id}-words {id}-refusal"
          value={number(value)}
          oninput={() => refuse("")}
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
  {#if refusal}
    <div id="{id}-refusal" role="alert">
      <Notice
        icon="warning"
        text={refusal}
        action={{
          label: t("out-of-range.keep", { value: number(value ?? low) }),
          run: () => refuse(""),
        }}
      />
    </div>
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

  .barred {
    margin: -0.4em 0 0;
  }

  .refused {
    border-color: var(--red-ink);
  }

  [role="alert"] {
    margin-top: 0.375em;
  }
</style>
