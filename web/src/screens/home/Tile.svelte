<!-- A small button of the home screen. Its detail describes it, and is no part of its name. -->
<script lang="ts">
  import Icon, { type IconName } from "../../art/Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    detail: string;
    onclick: () => void;
  }

  const { icon, label, detail, onclick }: Props = $props();
  const id = $props.id();
</script>

<button class={["panel", icon]} aria-describedby={id} {onclick}>
  <Icon name={icon} />
  <span>
    <b>{label}</b>
    <span {id} aria-hidden="true">{detail}</span>
  </span>
</button>

<style>
  button {
    --icon: 1.3em;
    display: flex;
    flex: 1;
    gap: 0.4em;
    align-items: center;
    min-height: var(--target);
    padding: 0.3em 0.3em 0.2em 0.5em;
    color: var(--teal-ink);
    line-height: 1.1;
    text-align: start;
  }

  .check {
    color: var(--green-ink);
  }

  b {
    color: var(--ink);
    font-size: 0.9375em;
  }

  span span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 600;
  }
</style>
