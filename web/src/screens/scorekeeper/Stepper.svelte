<!-- One of a few values in a row, between a button for less and one for more. -->
<script lang="ts" generics="T extends number | string">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../text";

  interface Props {
    label: string;
    value: T;
    choices: T[];
    show: (value: T) => string;
    onchange: (value: T) => void;
  }

  const { label, value, choices, show, onchange }: Props = $props();
  const shown = $derived(show(value));
</script>

{#snippet step(word: "less" | "more", by: number)}
  {const next = $derived(choices[choices.indexOf(value) + by])}
  <button
    aria-label={t(word, { title: label })}
    aria-disabled={next === undefined}
    onclick={() => next !== undefined && onchange(next)}
  >
    <Icon name={by < 0 ? "minus" : "plus"} />
  </button>
{/snippet}

{@render step("less", -1)}
<output class={{ long: shown.length > 3 }}>{shown}</output>
{@render step("more", 1)}

<style>
  output {
    flex: none;
    width: 3rem;
    font-size: 1.6em;
    font-weight: 700;
    text-align: center;
  }

  .long {
    font-size: var(--text-small);
    line-height: 1;
  }

  button {
    --icon: 1.6em;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--step-width, 3.5em);
    height: var(--step-height, 3.1em);
    border-radius: 0.7em;
    background: var(--marigold-pale);
  }

  [aria-disabled="true"] {
    opacity: 0.35;
  }
</style>
