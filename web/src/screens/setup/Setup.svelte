<!-- The game picker: a game, the bots, and the game's house rules. -->
<script lang="ts">
  import { startGame } from "../../hosts/device/start";
  import { choose, chosenRules } from "../../rules/games";
  import type { RuleSet } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import GameList from "./GameList.svelte";
  import LevelPicker from "./LevelPicker.svelte";
  import NameField from "./NameField.svelte";
  import { numbersAreTaken } from "./refusals";
  import { ruleSetName } from "../../storage/game-names";
  import RuleEditor from "./RuleEditor.svelte";

  const rules = $derived(chosenRules(settings));
  const onchange = (changed: RuleSet) => choose(settings, changed);
  let editor: RuleEditor;
</script>

<div class="wide">
  <Page title={t("setup")}>
    <div class="columns">
      <div class="choice">
        <GameList {rules} {onchange} />
        <LevelPicker
          legend={t("setup-bots")}
          level={settings.level}
          onchange={(level) => (settings.level = level)}
        />
        <NameField />
      </div>
      <RuleEditor bind:this={editor} {rules} {onchange} />
    </div>

    {#snippet action()}
      <p class="soft"><b>{ruleSetName(rules)}</b> · {t(`level-${settings.level}.bots`)}</p>
      <div class="buttons">
        <button class="button rules" onclick={() => editor.reveal()}>
          {t("setup-house-rules")}
        </button>
        <button class="button primary" onclick={() => numbersAreTaken() && startGame(rules)}>
          {t("start")}
        </button>
      </div>
    {/snippet}
  </Page>
</div>

<style>
  .columns,
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
    align-items: start;
  }

  p {
    margin: -0.3em 0 0.15em;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .buttons > * {
    flex-basis: 40%;
    padding-inline: 0.25em;
  }

  :global(html):has(.wide) {
    scroll-padding-bottom: 7em;
  }

  @media (max-height: 26em) {
    p {
      display: none;
    }
  }

  @media (min-width: 64em) {
    .wide {
      --page-width: 64em;
    }

    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 3em;
    }

    .rules {
      display: none;
    }
  }

  @media (min-width: 64em) and (min-height: 50em) {
    .choice {
      position: sticky;
      top: 5em;
      max-height: calc(100dvh - 11.5em);
      margin: -0.375em;
      padding: 0.375em;
      overflow: auto;
    }
  }
</style>
