<!-- A small number, from 1 up, with a button to each side. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { number, t } from "../../text";

  interface Props {
    /** A message with the attributes `fewer` and `more`. */
    code: string;
    most: number;
    value: number;
  }

  let { code, most, value = $bindable() }: Props = $props();
</script>

{#snippet step(by: 1 | -1)}
  <button
    class="icon-button panel"
    aria-label={t(`${code}.${by > 0 ? "more" : "fewer"}`)}
    aria-disabled={value === (by > 0 ? most : 1)}
    onclick={() => (value = Math.min(most, Math.max(1, value + by)))}
  >
    <Icon name={by > 0 ? "plus" : "minus"} />
  </button>
{/snippet}

<div role="group" aria-label={t(code)}>
  <b>{t(code)}</b>
  {@render step(-1)}
  <output>{number(value)}</output>
  {@render step(1)}
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  b {
    flex: 1;
  }

  button {
    border: 2px solid var(--control-line);
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }

  output {
    width: 1.8em;
    font-size: var(--text-large);
    font-weight: 700;
    text-align: center;
  }
</style>
