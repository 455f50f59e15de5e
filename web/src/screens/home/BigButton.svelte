<!-- A button of the home screen. Its detail is drawn on it, but is no part of its name. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";

  interface Props {
    label: string;
    detail: string;
    /** For going on with something, rather than starting it. */
    onward?: boolean;
    onclick: () => void;
  }

  const { label, detail, onward = false, onclick }: Props = $props();
  const id = $props.id();
</script>

<div class={["bright", { onward }]}>
  <button class="button primary" aria-describedby={id} {onclick}>
    <b>{label}</b>
    {#if onward}<Icon name="next" />{/if}
  </button>
  <span {id}>{detail}</span>
</div>

<style>
  div {
    --top: 0.6em;
    display: grid;
    flex: 1;
    min-height: 4.1em;
    color: var(--ink);
  }

  button,
  span {
    grid-area: 1 / 1;
  }

  button {
    align-items: start;
    justify-content: space-between;
    padding: var(--top) 0.25em 0 1em;
    text-align: start;
  }

  b {
    font: 400 var(--text-title) / 1.15 var(--font-display);
  }

  span {
    z-index: 1;
    padding: calc(var(--top) + 2.1em) 0.25em 0.4em 1.15em;
    overflow-wrap: anywhere;
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.1;
    pointer-events: none;
  }

  .onward {
    min-height: 3.25em;
    color: var(--on-dark);
  }

  .onward button {
    align-items: center;
    padding: 0 var(--gap) 0 1em;
    background: var(--peacock);
    box-shadow: 0 0.2em 0 var(--night);
    color: inherit;
  }

  .onward b {
    font-size: var(--text-large);
  }

  .onward span {
    align-self: center;
    padding: 0 2.4em 0 8.5em;
    text-align: end;
  }

  @media (max-height: 26em) {
    div {
      --top: 0.25em;
      min-height: 3.4em;
    }
  }
</style>
