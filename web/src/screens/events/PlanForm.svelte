<!-- What the organiser decides: the game, its rules, and how much of it is played. -->
<script lang="ts">
  import {
    DEFAULT_TURN_SECONDS,
    MOST_ROUND_DEALS,
    MOST_ROUNDS,
    type EventPlan,
  } from "../../../generated/protocol";
  import { MAX_NAME_LENGTH } from "../../../generated/rules";
  import { basePreset, type RuleSet } from "../../rules/rule-set";
  import { departures } from "../../storage/game-names";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Switch from "../../ui/Switch.svelte";
  import GameList from "../setup/GameList.svelte";
  import HouseRules from "../setup/HouseRules.svelte";
  import LevelPicker from "../setup/LevelPicker.svelte";
  import Count from "./Count.svelte";

  /** A round's own length takes their place. */
  const LENGTH_RULES = ["deals", "target", "floor"];
  const MINUTES_A_DEAL = 4;

  let { plan = $bindable(), rules = $bindable() }: { plan: EventPlan; rules: RuleSet } = $props();
  const changes = $derived(departures(rules).filter((key) => !LENGTH_RULES.includes(key)).length);
  const minutes = $derived(MINUTES_A_DEAL * plan.deals * (plan.rounds + Number(plan.final)));
  let isOpen = $state(false);
</script>

<label class="title">
  <b>{t("event-title")}</b>
  <input
    class="field"
    autocomplete="off"
    maxlength={MAX_NAME_LENGTH}
    placeholder={t("event-title.placeholder")}
    bind:value={plan.title}
  />
</label>

<section class="stack">
  <Count code="event-rounds" most={MOST_ROUNDS} bind:value={plan.rounds} />
  <Count code="event-deals" most={MOST_ROUND_DEALS} bind:value={plan.deals} />
  <Switch label={t("event-final")} detail={t("event-final.detail")} bind:checked={plan.final} />
  <p class="soft">{t("event-minutes", { minutes })}</p>
</section>

<section class="stack">
  <GameList {rules} onchange={(changed) => (rules = changed)} brief />
  <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {changes ? t("brief-changes", { changes }) : t("setup-house-rules")}
  </button>
  {#if isOpen}
    <HouseRules
      {rules}
      without={LENGTH_RULES}
      onchange={(changed) => (rules = { ...changed, preset: basePreset(rules) })}
    />
  {/if}
</section>

<LevelPicker legend={t("option-level")} level={plan.level} onchange={(to) => (plan.level = to)} />
<Choices
  compact
  legend={t("option-clock")}
  options={[0, 15, DEFAULT_TURN_SECONDS, 60].map((seconds) => ({
    value: String(seconds),
    label: t("option-clock.choice", { seconds }),
  }))}
  value={String(plan.turn_seconds ?? 0)}
  onchange={(seconds) => (plan.turn_seconds = Number(seconds) || null)}
/>

<style>
  .title {
    display: grid;
    gap: 0.25em;
  }
</style>
