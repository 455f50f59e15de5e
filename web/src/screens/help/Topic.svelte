<!-- One rule or tip, with its picture of cards. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import PlayingCard from "../../art/PlayingCard.svelte";
  import { t } from "../../text";
  import type { Topic } from "./topics";

  const { topic, game }: { topic: Topic; game: Game } = $props();
</script>

{#snippet group(cards: string, name: string)}
  <div>
    {#if topic.trick}<small>{t(name)}</small>{/if}
    <div class={["cards", name]}>
      {#each cards.split(" ") as code (code)}
        <span class={{ marked: code.endsWith("*") }}>
          <PlayingCard card={code.slice(0, 2)} promoted={code.endsWith("+")} />
        </span>
      {/each}
    </div>
  </div>
{/snippet}

<article>
  <h3>{t(`help-${topic.id}`, { game })}</h3>
  <p>{t(`help-${topic.id}.text`, { game })}</p>
  {#if topic.cards || topic.trick}
    <figure class="on-dark">
      <div class="groups">
        {#if topic.trick}{@render group(topic.trick, "trick")}{/if}
        {#if topic.cards}{@render group(topic.cards, "your-hand")}{/if}
      </div>
      <figcaption>{t(`help-${topic.id}.caption`)}</figcaption>
    </figure>
  {/if}
</article>

<style>
  h3 {
    color: var(--red-ink);
    font-size: 1.125em;
  }

  figure {
    margin-top: var(--gap);
    padding: 1.25em 0.75em 0.6em;
    border-radius: var(--radius);
    background: var(--peacock);
  }

  .groups {
    display: flex;
    gap: 1.5em;
    justify-content: center;
  }

  .groups > div {
    min-width: 0;
  }

  small {
    display: block;
    margin: -0.9em 0 0.8em;
    font-weight: 700;
    text-align: center;
  }

  .trick.cards {
    gap: 1.3em;
  }

  .cards {
    display: flex;
    justify-content: center;
    padding-right: 1em;
  }

  span {
    width: 3.5em;
    min-width: 0;
    margin-right: -1em;
    border-radius: 9% / 6.5%;
    translate: 0;
  }

  .marked {
    box-shadow: 0 0 0 3px var(--marigold);
    translate: 0 -0.5em;
  }

  figcaption {
    margin-top: var(--gap);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: center;
  }
</style>
