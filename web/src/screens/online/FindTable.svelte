<!-- Play with friends: go back to a table, join one, or make one. -->
<script lang="ts" module>
  /** It outlasts the page, so that one wrong digit does not mean typing all eight again. */
  let typed = $state("");
</script>

<script lang="ts">
  import type { OpenTable, TableOptions } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { router } from "../../ui/router.svelte";
  import { settings } from "../../storage/settings.svelte";
  import ProfileLinks from "../profile/ProfileLinks.svelte";
  import NameField from "../setup/NameField.svelte";
  import { chosenRules } from "../../rules/games";
  import { numbersAreTaken } from "../setup/refusals";
  import { ruleText } from "../../rules/rule-set";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import RulePicker from "../setup/RulePicker.svelte";
  import { list, t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { createTable, openTables, readCode, spokenCode } from "../../hosts/server/api";
  import { myTables, remember } from "../../storage/seats";
  import { readEventCode } from "../../hosts/server/events";
  import OwnEvents from "../events/OwnEvents.svelte";
  import OptionsForm from "./OptionsForm.svelte";
  import TurnedAway from "./TurnedAway.svelte";

  const REFRESH_MS = 10_000;
  const SHOWN = 3;

  const mine = myTables().slice(0, SHOWN);
  let open = $state.raw<OpenTable[]>();
  let showsAll = $state(false);
  /** What keeps the whole page from being of use, and what went wrong with the last button. */
  let barrier = $state<string>();
  let failure = $state<string>();
  let busy = $state(false);

  let rules = $state.raw(chosenRules(settings));
  let options = $state.raw<TableOptions>({
    level: settings.level,
    hints: false,
    turn_seconds: null,
    listed: false,
  });
  let mistyped = $state(false);

  async function look(): Promise<void> {
    try {
      [open, barrier] = [await openTables(), undefined];
    } catch (error) {
      if (!open) barrier = (error as Error).message;
    }
  }

  void look();
  $effect(() => {
    const timer = setInterval(() => open && !document.hidden && look(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  async function create(): Promise<void> {
    if (!numbersAreTaken()) return;
    [busy, failure] = [true, undefined];
    try {
      const { code, token } = await createTable(ruleText(rules), settings.name, options);
      remember(code, { token, seated: ruleSetName(rules) });
      if (router.route.screen === "friends") router.goToTable(code);
    } catch (error) {
      failure = (error as Error).message;
      if (failure === "refused-outdated") barrier = failure;
    }
    busy = false;
  }

  function join(event: Event): void {
    event.preventDefault();
    const [table, evening] = [readCode(typed), readEventCode(typed)];
    mistyped = !table && !evening;
    if (table) router.goToTable(table);
    else if (evening) router.goToEvent(evening);
  }
</script>

{#snippet table(code: string, title: string, detail: string)}
  <button class="row" onclick={() => router.goToTable(code)}>
    <span class="words"><b>{title}</b><span class="soft">{detail}</span></span>
    <Icon name="next" />
  </button>
{/snippet}

{#if barrier}
  <TurnedAway reason={barrier} onretry={look} />
{:else if !open}
  <Curtain title={t("connecting")} />
{:else}
  <Page title={t("friends")}>
    <NameField />
    <form class="stack join" onsubmit={join}>
      <label for="code"><b>{t("join-code")}</b></label>
      <div class="beside">
        <input
          id="code"
          class="field"
          inputmode="numeric"
          autocomplete="off"
          placeholder={t("join-code.placeholder")}
          aria-invalid={mistyped}
          bind:value={typed}
        />
        <button class="button">{t("join")}</button>
      </div>
      {#if mistyped}<div role="alert">
          <Notice icon="warning" text={t("join-code.wrong")} />
        </div>{/if}
    </form>

    <OwnEvents />
    <ProfileLinks />

    {#if mine.length}
      <section class="stack">
        <h2>{t("my-tables")}</h2>
        <div class="panel rows">
          {#each mine as { code, seated = "" } (code)}
            {@render table(code, seated, t("table-title", { code: spokenCode(code) }))}
          {/each}
        </div>
      </section>
    {/if}

    {#if open.length}
      <section class="stack">
        <h2>{t("open-tables")}</h2>
        <div class="panel rows">
          {#each showsAll ? open : open.slice(0, SHOWN) as { code, rules, names } (code)}
            {const people = $derived(list(names.map((name) => name || t("guest"))))}
            {@render table(code, `${ruleSetName(rules)} · ${ruleSetBrief(rules)}`, people)}
          {/each}
        </div>
        {#if !showsAll && open.length > SHOWN}
          <button class="button" onclick={() => (showsAll = true)}>
            {t("open-tables.all", { count: open.length })}
          </button>
        {/if}
      </section>
    {/if}

    <RulePicker {rules} onchange={(changed) => (rules = changed)} folded />
    <section class="stack">
      <h2>{t("options")}</h2>
      <OptionsForm {options} onchange={(changed) => (options = changed)} />
    </section>

    {#snippet action()}
      {#if failure}<div role="alert"><Notice icon="warning" text={t(failure)} /></div>{/if}
      <button class="button primary" disabled={busy} onclick={create}>{t("create-table")}</button>
    {/snippet}
  </Page>
{/if}

<style>
  .join {
    gap: 0.25em;
    margin-top: -0.5em;
  }
</style>
