<!-- A labelled button beside the hand. It keeps its focus when it has nothing to do. -->
<script lang="ts">
  import Icon, { type IconName } from "../art/Icon.svelte";

  interface Props {
    icon: IconName;
    label: string;
    enabled: boolean;
    onclick: () => void;
  }

  const { icon, label, enabled, onclick }: Props = $props();
</script>

<button class={icon} aria-disabled={!enabled} onclick={() => enabled && onclick()}>
  <Icon name={icon} />
  <span>{label}</span>
</button>

<style>
  button {
    --icon: 1.3em;
    display: grid;
    gap: 0.15em;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    height: max(44px, 3em);
    padding: 0.2em 0.25em 0;
    border-radius: var(--radius);
    background: var(--shade);
  }

  span {
    font-size: max(12px, 0.6875em);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .hint {
    color: var(--marigold);
  }

  [aria-disabled="true"] {
    opacity: 0.5;
  }
</style>
