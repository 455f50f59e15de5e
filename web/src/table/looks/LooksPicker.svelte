<!-- The deck, the felt and the cards' back, each shown as it will look. -->
<script lang="ts">
  import { DECKS } from "../../art/decks.svelte";
  import { BACKS, FELTS, settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Swatches from "../../ui/Swatches.svelte";
  import CardBack from "../../art/CardBack.svelte";
  import PlayingCard from "../../art/PlayingCard.svelte";

  const SAMPLE = ["7C", "QH", "KS"];
</script>

<Swatches
  legend={t("deck")}
  options={DECKS}
  nameOf={(deck) => t(`deck.${deck}`)}
  width="8em"
  bind:value={settings.deck}
>
  {#snippet picture(deck)}
    <div class="felt cards">
      {#each SAMPLE as card (card)}<span><PlayingCard {card} {deck} named={false} /></span>{/each}
    </div>
  {/snippet}
</Swatches>
<Swatches
  legend={t("felt")}
  options={FELTS}
  nameOf={(felt) => t(`felt.${felt}`)}
  width="3em"
  bind:value={settings.felt}
>
  {#snippet picture(felt)}<div class="felt" data-felt={felt}></div>{/snippet}
</Swatches>
<Swatches
  legend={t("card-back")}
  options={BACKS}
  nameOf={(back) => t(`card-back.${back}`)}
  width="3em"
  bind:value={settings.back}
>
  {#snippet picture(back)}<div class="back" data-back={back}><CardBack /></div>{/snippet}
</Swatches>

<style>
  .felt {
    width: 100%;
    min-height: 2.75em;
    border-radius: 0.55em;
    background: radial-gradient(var(--felt) 30%, var(--felt-deep));
    box-shadow: 0 0 0 1px var(--paper-line);
  }

  .cards {
    display: flex;
    justify-content: center;
    padding: 0.5em 0 0.5em 10%;
  }

  .cards span {
    width: min(40%, 4.5em);
    margin-left: -11%;
  }

  .back {
    width: min(100%, 3.5em);
  }
</style>
