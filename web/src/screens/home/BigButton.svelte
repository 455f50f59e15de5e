<!-- A button of the home screen. Its detail describes it, and is no part of its name. -->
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

<div class={{ onward }}>
  <button class="button primary" aria-describedby={id} {onclick}>
    <b>{label}</b>
    <span {id} aria-hidden="true">{detail}</span>
    {#if onward}<Icon name="next" />{/if}
  </button>
</div>

<style>
  div {
    display: grid;
  }

  button {
    flex-direction: column;
    gap: 0;
    align-items: start;
    min-height: var(--play-height);
    padding: 0.3em 0.25em 0.3em 0.9em;
    text-align: start;
  }

  b {
    font-size: var(--text-title);
  }

  span {
    overflow-wrap: anywhere;
    font-size: var(--text-small);
    font-weight: 600;
  }

  .onward button {
    flex-direction: row;
    gap: var(--gap);
    align-items: center;
    min-height: var(--target);
    background: var(--peacock);
    box-shadow: 0 0.2em 0 var(--night);
    color: var(--on-dark);
  }

  .onward b {
    font-size: var(--text-large);
  }

  .onward span {
    flex: 1;
    text-align: end;
  }
</style>
