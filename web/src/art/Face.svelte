<!-- A seat's portrait: an animal of the Himalaya for a bot, an initial for a person. -->
<script lang="ts">
  import type { SeatView } from "../../generated/protocol";
  import elephant from "./elephant.svg";
  import panda from "./red-panda.svg";
  import tiger from "./tiger.svg";
  import yak from "./yak.svg";

  const ANIMALS = [yak, tiger, elephant, panda];

  const { seat, player }: { seat: number; player: Pick<SeatView, "name" | "bot"> } = $props();
  const initial = $derived([...player.name][0]?.toUpperCase());
</script>

{#if player.bot}
  <img src={ANIMALS[seat]} alt="" draggable="false" />
{:else}
  <svg style:background="var(--seat-{seat})" viewBox="0 0 64 64" aria-hidden="true">
    {#if initial}
      <text x="32" y="44">{initial}</text>
    {:else}
      <circle cx="32" cy="25" r="11" />
      <path d="M10 60c1-13 9-20 22-20s21 7 22 20l-22 8z" />
    {/if}
  </svg>
{/if}

<style>
  img,
  svg {
    display: block;
    flex: none;
    width: var(--face, 2.5em);
    height: var(--face, 2.5em);
    overflow: hidden;
    border-radius: 50%;
  }

  svg {
    fill: var(--on-dark);
  }

  text {
    font: 700 38px var(--font);
    text-anchor: middle;
  }
</style>
