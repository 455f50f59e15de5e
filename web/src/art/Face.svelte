<!-- A seat's portrait. A person who has chosen no face has an initial. -->
<script lang="ts">
  import type { SeatView } from "../../generated/protocol";
  import { pictureOf, shownFaces } from "./faces";

  interface Props {
    seat: number;
    /** Without a `face`, it is the one that `showFaces` gives for the seat. */
    player: Pick<SeatView, "name" | "bot"> & { face?: string };
  }

  const { seat, player }: Props = $props();
  const faceAt = shownFaces();
  const picture = $derived(pictureOf(seat, !!player.bot, player.face ?? faceAt(seat)));
  const initial = $derived([...player.name][0]?.toUpperCase());
</script>

{#if picture}
  <img src={picture} alt="" draggable="false" />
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
