<!-- One of several, as radio buttons: a list with explanations, or `compact` in one row. -->
<script lang="ts" generics="T extends string">
  interface Option {
    value: T;
    label: string;
    detail?: string;
    /** A few words that stand out beside the label. */
    note?: string;
    lang?: string;
    disabled?: boolean;
  }

  interface Props {
    legend: string;
    options: Option[];
    value: T | undefined;
    compact?: boolean;
    /** Draws the list as one panel, which takes less room. */
    joined?: boolean;
    /** Keeps the legend for screen readers only. */
    bare?: boolean;
    onchange: (value: T) => void;
  }

  const {
    legend,
    options,
    value,
    compact = false,
    joined = false,
    bare = false,
    onchange,
  }: Props = $props();
  const name = $props.id();
</script>

<fieldset class={{ compact, joined }}>
  <legend class={{ spoken: bare }}>{legend}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value, disabled: option.disabled }}>
        <input
          type="radio"
          {name}
          disabled={option.disabled}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        <span lang={option.lang}>
          {option.label}
          {#if option.note}<small>{option.note}</small>{/if}
          {#if option.detail}<span class="soft">{option.detail}</span>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.25em;
    padding: 0;
    font-weight: 700;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--choice-width, 16em), 100%), 1fr));
    gap: 0.375em;
  }

  label {
    position: relative;
    display: flex;
    gap: 0.625em;
    align-items: center;
    min-height: var(--target);
    padding: 0.4em 0.75em;
    border: 2px solid var(--paper-line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    font-weight: 600;
    line-height: 1.2;
    cursor: pointer;
  }

  .chosen {
    border-color: var(--marigold-deep);
    background: var(--marigold-pale);
  }

  .disabled {
    background: var(--paper);
    color: var(--ink-soft);
    cursor: default;
  }

  small {
    margin-left: 0.25em;
    color: var(--red-ink);
    white-space: nowrap;
  }

  .soft {
    display: block;
    margin-top: 0.125em;
    font-weight: 500;
  }

  input {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    margin: 0;
    accent-color: var(--red-ink);
  }

  .joined div {
    gap: 1px;
    overflow: hidden;
    background: var(--paper-raised);
    border: 2px solid var(--paper-line);
    border-radius: var(--radius);
  }

  .joined label {
    padding: 0.3em 0.5em 0.2em 0.625em;
    border: 0;
    border-radius: 0;
    box-shadow: 0 0 0 1px var(--paper-line);
    line-height: 1.1;
  }

  .compact div {
    display: flex;
    flex-wrap: wrap;
  }

  .compact label {
    flex: 1;
    max-width: 100%;
    justify-content: center;
    padding-inline: 0.25em;
    text-align: center;
  }

  .compact input {
    position: absolute;
    inset: -2px;
    width: auto;
    height: auto;
    border-radius: var(--radius);
    appearance: none;
    cursor: inherit;
  }
</style>
