<!-- One of several, as radio buttons: a list with explanations, or `compact` in one row. -->
<script lang="ts" generics="T extends string">
  interface Props {
    legend: string;
    options: { value: T; label: string; detail?: string; lang?: string }[];
    value: T | undefined;
    compact?: boolean;
    /** Keeps the legend for screen readers only. */
    bare?: boolean;
    onchange: (value: T) => void;
  }

  const { legend, options, value, compact = false, bare = false, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset class={{ compact }}>
  <legend class={{ spoken: bare }}>{legend}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        <span lang={option.lang}>
          {option.label}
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
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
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
