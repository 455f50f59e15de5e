<!-- One rule or tip, with its picture of cards. -->
<script lang="ts">
  import type { Game } from "../../generated/protocol";
  import PlayingCard from "../art/PlayingCard.svelte";
  import { t } from "../text";
  import type { Topic } from "./topics";

  const { topic, game }: { topic: Topic; game: Game } = $props();
</script>

<article>
  <h3>{t(`help-${topic.id}`, { game })}</h3>
  <p>{t(`help-${topic.id}.text`, { game })}</p>
  {#if topic.cards}
    <figure class="on-dark">
      <div class="cards">
        {#each topic.cards.split(" ") as code (code)}
          <span class={{ marked: code.endsWith("*") }}>
            <PlayingCard card={code.slice(0, 2)} />
          </span>
        {/each}
      </div>
      <figcaption>{t(`help-${topic.id}.caption`)}</figcaption>
    </figure>
  {/if}
</article>

<style>
  h3 {
    color: var(--sindoor);
    font-size: 1.125em;
  }

  figure {
    margin-top: var(--gap);
    padding: 1.25em 0.75em 0.6em;
    border-radius: var(--radius);
    background: var(--peacock);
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
