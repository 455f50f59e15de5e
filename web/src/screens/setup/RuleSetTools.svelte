<!-- Keeps the rules on screen under a name, and renames, shares or deletes what has been kept. -->
<script lang="ts">
  import { fromHome } from "../../ui/addresses";
  import {
    addRuleSet,
    deleteRuleSet,
    MAX_SET_NAME,
    named,
    renameRuleSet,
    rulesOf,
    savedSet,
    tidyName,
    updateRuleSet,
    type SavedRuleSet,
  } from "../../rules/games";
  import { packRules } from "../../rules/link";
  import { basePreset, differences, type RuleSet } from "../../rules/rule-set";
  import { newId } from "../../storage/ids";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import Share from "../../ui/Share.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import { numbersAreTaken } from "./refusals";
  import { ruleSetName } from "../../storage/game-names";

  const { rules, onchange }: { rules: RuleSet; onchange: (rules: RuleSet) => void } = $props();
  const saved = $derived(savedSet(settings, rules));
  const link = $derived(fromHome(`#/rules/${packRules(ruleSetName(rules), rules)}`));

  let naming = $state<"new" | "rename">();
  let typed = $state("");
  let fault = $state<"empty" | "taken">();

  function ask(why: "new" | "rename"): void {
    if (numbersAreTaken()) [naming, typed] = [why, why === "new" ? "" : (saved?.name ?? "")];
    fault = undefined;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const [name, renamed] = [tidyName(typed), naming === "rename" ? saved : undefined];
    const isTaken = (named(settings, name) ?? renamed) !== renamed;
    fault = !name ? "empty" : isTaken ? "taken" : undefined;
    if (fault || !numbersAreTaken()) return;
    naming = undefined;
    if (renamed) renameRuleSet(renamed, name);
    else onchange(addRuleSet(settings, name, rules, newId()));
  }

  function remove(set: SavedRuleSet): void {
    deleteRuleSet(settings, set);
    onchange(rulesOf(settings, basePreset(set.rules)) ?? set.rules);
  }
</script>

{#if naming}
  <form class="stack" onsubmit={submit}>
    <label class="stack">
      <b>{t("rule-set-name")}</b>
      <input
        class="field"
        autocomplete="off"
        maxlength={MAX_SET_NAME}
        placeholder={t("rule-set-name.placeholder")}
        aria-invalid={!!fault}
        bind:value={typed}
        {@attach (field) => field.focus()}
      />
    </label>
    {#if fault}
      <div role="alert"><Notice icon="warning" text={t(`rule-set-name.${fault}`)} /></div>
    {/if}
    <div class="buttons">
      <button class="button" type="button" onclick={() => (naming = undefined)}>
        {t("cancel")}
      </button>
      <button class="button primary">{t("rule-set-name.keep")}</button>
    </div>
  </form>
{:else}
  <div class="buttons tools">
    {#if saved && differences(rules, saved.rules).length}
      <button
        class="button primary"
        onclick={() => numbersAreTaken() && updateRuleSet(settings, saved, rules)}
      >
        {t("rule-set-update")}
      </button>
    {/if}
    <button class="button" onclick={() => ask("new")}>
      {t(saved ? "rule-set-new.copy" : "rule-set-new")}
    </button>
    <Share text={link} isLink label={t("rule-set-share")} />
    {#if saved}
      <button class="button" onclick={() => ask("rename")}>{t("rule-set-rename")}</button>
      <SureButton code="rule-set-delete" onsure={() => remove(saved)} />
    {/if}
  </div>
{/if}

<style>
  .tools > :global(*) {
    flex-basis: 40%;
  }

  .tools :global(.button) {
    padding-inline: 0.25em;
  }
</style>
