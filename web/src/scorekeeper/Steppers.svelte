<!-- A number for each player, in the order of calling. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text";

  interface Props {
    players: string[];
    order: number[];
    values: number[];
    range: [number, number];
    label: (name: string) => string;
    show: (value: number) => string;
    note?: (seat: number) => string;
    onchange: (seat: number, value: number) => void;
  }

  const { players, order, values, range, label, show, note, onchange }: Props = $props();
</script>

{#each order as seat (seat)}
  {const [name = "", value = 0] = $derived([players[seat], values[seat]] as const)}
  <div class="panel" role="group" aria-label={label(name)}>
    <p>
      <bdi>{name}</bdi>{#if note}<span class="soft">{note(seat)}</span>{/if}
    </p>
    {#each [["less", "minus", -1], ["more", "plus", 1]] as const as [word, icon, step] (word)}
      {const can = $derived(value + step >= range[0] && value + step <= range[1])}
      {#if step > 0}<output>{show(value)}</output>{/if}
      <button
        aria-label={t(word, { title: label(name) })}
        aria-disabled={!can}
        onclick={() => can && onchange(seat, value + step)}
      >
        <Icon name={icon} />
      </button>
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    padding: 0.2em 0.2em 0.2em 0.75em;
  }

  :global([data-left-handed]) p {
    order: 1;
    padding-left: 0.75em;
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  bdi,
  output {
    font-weight: 700;
  }

  output {
    width: 1.9em;
    font-size: 1.6em;
    text-align: center;
  }

  button {
    --icon: 1.6em;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.5em;
    height: 3.1em;
    border-radius: 0.7em;
    background: var(--marigold-pale);
  }

  [aria-disabled="true"] {
    opacity: 0.35;
  }
</style>
