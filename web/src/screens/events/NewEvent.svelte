<script lang="ts">
  import {
    DEFAULT_TURN_SECONDS,
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    type EventPlan,
  } from "../../../generated/protocol";
  import { createEvent } from "../../hosts/server/events";
  import { chosenRules } from "../../rules/games";
  import { ruleText } from "../../rules/rule-set";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { router } from "../../ui/router.svelte";
  import Switch from "../../ui/Switch.svelte";
  import NameField from "../setup/NameField.svelte";
  import { numbersAreTaken } from "../setup/refusals";
  import PlanForm from "./PlanForm.svelte";

  let rules = $state.raw(chosenRules(settings));
  let plan = $state<EventPlan>({
    title: "",
    rules: "",
    rounds: 3,
    deals: 3,
    final: false,
    level: settings.level,
    turn_seconds: DEFAULT_TURN_SECONDS,
  });
  let plays = $state(true);
  let failure = $state<string>();
  let busy = $state(false);

  async function create(): Promise<void> {
    if (!numbersAreTaken()) return;
    [busy, failure] = [true, undefined];
    try {
      const code = await createEvent({ ...plan, rules: ruleText(rules) }, settings.name, plays);
      if (router.route.screen === "event") router.goToEvent(code);
    } catch (error) {
      failure = (error as Error).message;
    }
    busy = false;
  }
</script>

<Page title={t("event-new")}>
  <section class="stack">
    <p>{t("event-new.detail", { fewest: FEWEST_ENTRANTS, most: MOST_ENTRANTS })}</p>
    <NameField />
    <Switch label={t("event-plays")} detail={t("event-plays.detail")} bind:checked={plays} />
  </section>
  <PlanForm bind:plan bind:rules />

  {#snippet action()}
    {#if failure}<div role="alert"><Notice icon="warning" text={t(failure)} /></div>{/if}
    <button class="button primary" disabled={busy} onclick={create}>{t("create-event")}</button>
  {/snippet}
</Page>
