<!-- One of several things that are chosen by their looks, as radio buttons. -->
<script lang="ts" generics="T extends string">
  import type { Snippet } from "svelte";

  interface Props {
    legend: string;
    options: readonly T[];
    value: T;
    nameOf: (option: T) => string;
    /** The least width of each. */
    width: string;
    picture: Snippet<[T]>;
  }

  let { legend, options, value = $bindable(), nameOf, width, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend} <span class="soft" aria-hidden="true">{nameOf(value)}</span></legend>
  <div style:--width={width}>
    {#each options as option (option)}
      <label class={{ chosen: option === value }} title={nameOf(option)}>
        {@render picture(option)}
        <input type="radio" {name} value={option} aria-label={nameOf(option)} bind:group={value} />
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

  legend span {
    margin-left: 0.4em;
    font-weight: 500;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(44px, var(--width)), 1fr));
    gap: 0.125em;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0.2em;
    border: 3px solid transparent;
    border-radius: var(--radius);
  }

  .chosen {
    border-color: var(--red-ink);
    background: var(--marigold-pale);
  }

  input {
    position: absolute;
    inset: -3px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
</style>
