<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    /** Puts the label under the switch. */
    stacked?: boolean;
    disabled?: boolean;
    checked: boolean;
  }

  let { label, detail, stacked = false, disabled, checked = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<label class={{ stacked }}>
  <span>
    <b id="{id}-label">{label}</b>
    {#if detail}<span id="{id}-detail" class="soft">{detail}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={detail && `${id}-detail`}
    {disabled}
    bind:checked
  />
</label>

<style>
  label {
    display: flex;
    gap: var(--gutter);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    cursor: pointer;
  }

  label > span {
    display: grid;
    line-height: 1.25;
  }

  .stacked {
    flex-direction: column-reverse;
    gap: 0.2em;
    justify-content: center;
  }

  .stacked b {
    font-size: var(--text-small);
  }

  input {
    flex: none;
    width: 3em;
    height: 1.75em;
    margin: 0;
    border-radius: 1em;
    background: radial-gradient(circle, var(--paper-raised) 0.66em, transparent 0.7em) 0 / 1.75em
      no-repeat var(--control-line);
    transition: background 0.15s;
    appearance: none;
    cursor: inherit;
  }

  input:disabled {
    opacity: 0.45;
  }

  input:checked {
    background-color: var(--teal-ink);
    background-position: 100%;
  }
</style>
