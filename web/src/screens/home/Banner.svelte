<!-- The doorway: a marigold garland, the name, and the four top cards. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import PlayingCard from "../../art/PlayingCard.svelte";
  import LanguagePicker from "../../table/LanguagePicker.svelte";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";

  const FAN = ["JC", "QD", "KH", "AS"];
  let choosing = $state(false);
</script>

<header class="on-dark">
  <div class="name">
    <h1>{t("app-name")}</h1>
    <p>{t("app-tagline")}</p>
  </div>
  <div class="fan" aria-hidden="true">
    {#each FAN as card, place (card)}
      <div style:--turn={place - 1.5}><PlayingCard {card} named={false} /></div>
    {/each}
  </div>
  <div class="band"></div>
  <button
    class="icon-button"
    aria-label={t("language")}
    title={t("language")}
    onclick={() => (choosing = true)}
  >
    <Icon name="language" />
  </button>
</header>
{#if choosing}
  <Dialog title={t("language")} onclose={() => (choosing = false)}><LanguagePicker bare /></Dialog>
{/if}

<style>
  button {
    position: absolute;
    top: min(2.1em, 12dvh - 1.5em);
    right: 0.4em;
    background: var(--shade);
  }

  header {
    position: relative;
    display: grid;
    grid-area: banner;
    grid-template-rows: auto minmax(0, 1fr) auto;
    padding-top: min(2.4em, 9dvh);
    overflow: hidden;
    background:
      url("../../art/garland.svg") top center / min(6em, 20dvh) repeat-x,
      url("../../art/mandala.svg") center 2em / min(34em, 130%) no-repeat,
      radial-gradient(circle at 50% 100%, var(--sindoor), var(--sindoor-deep) 75%);
  }

  .name {
    padding: max(0em, 5dvh - 2em) var(--gap) 0;
    text-align: center;
  }

  h1 {
    color: var(--marigold);
    font-family: var(--font-name);
    font-size: clamp(2.5em, 8dvh, 5.5em);
    line-height: 1.05;
    text-shadow: 0 0.05em 0 var(--shade);
  }

  /* Room for the vowel signs that hang under the name. */
  h1:not(:lang(en)) {
    line-height: 1.05;
    padding-bottom: 0.3em;
  }

  p {
    font-size: 0.9375em;
  }

  .fan {
    position: relative;
    container-type: size;
  }

  .fan div {
    --width: min(25cqw, 56cqh, 11em);
    position: absolute;
    top: max(0.5em, 46% - var(--width) * 0.74);
    left: calc(50% - var(--width) / 2);
    width: var(--width);
    rotate: calc(var(--turn) * 13deg);
    translate: calc(var(--turn) * 22%);
    transform-origin: 50% 210%;
    animation: spread 0.6s var(--ease);
  }

  .band {
    z-index: 1;
    height: min(1em, 3dvh);
  }

  @container (max-height: 3.5em) {
    .fan div {
      display: none;
    }
  }

  @keyframes spread {
    from {
      rotate: 0deg;
      translate: 0;
    }
  }
</style>
