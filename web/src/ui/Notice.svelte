<!-- A line about the state of things, with at most one thing to do about it. -->
<script lang="ts">
  import Icon, { type IconName } from "../art/Icon.svelte";

  interface Props {
    icon: IconName;
    text: string;
    action?: { label: string; run: () => void };
  }

  const { icon, text, action }: Props = $props();
</script>

<p class={["soft", icon]}>
  <Icon name={icon} />
  {text}
  {#if action}<button class="button" onclick={action.run}>{action.label}</button>{/if}
</p>

<style>
  p {
    --icon: 1.15em;
    display: flex;
    gap: var(--gap);
    align-items: center;
    justify-content: center;
  }

  .check {
    color: var(--green-ink);
  }

  .warning {
    color: var(--red-ink);
  }

  button {
    flex: none;
    color: var(--ink);
  }
</style>
