<!-- What only the organiser can do, beyond beginning a round. -->
<script lang="ts">
  import type { EventPlan, EventView, OwnPlace } from "../../../generated/protocol";
  import { ruleText, type RuleSet } from "../../rules/rule-set";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import Row from "../../ui/Row.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { numbersAreTaken } from "../setup/refusals";
  import type { Attendance } from "./attendance.svelte";
  import PlanForm from "./PlanForm.svelte";

  interface Props {
    attendance: Attendance;
    event: EventView;
    you: OwnPlace;
  }

  const { attendance, event, you }: Props = $props();
  const { phase, round, plan } = $derived(event);
  const hasRoundsLeft = $derived(round < plan.rounds && !event.is_final);

  let draft = $state<{ plan: EventPlan; rules: RuleSet }>();

  function edit(): void {
    const { game, values, preset } = event.rules;
    draft = { plan: { ...plan }, rules: { game, values, preset } };
  }

  function save(): void {
    if (!draft || !numbersAreTaken()) return;
    attendance.do({ type: "plan", plan: { ...draft.plan, rules: ruleText(draft.rules) } });
    draft = undefined;
  }
</script>

<section class="stack">
  <h3>{t("event-organising")}</h3>
  {#if hasRoundsLeft}
    <Switch
      label={t("event-admits")}
      bind:checked={() => event.admits, (newcomers) => attendance.do({ type: "admit", newcomers })}
    />
  {/if}
  {#if phase === "entering"}<Row title={t("event-change")} onclick={edit} />{/if}
  {#if !you.is_in && (hasRoundsLeft || phase === "between")}
    <button class="button" onclick={() => attendance.do({ type: "enter", name: you.name })}>
      {t("event-plays.too")}
    </button>
  {/if}
  {#key `${phase} ${round}`}
    {#if phase === "between" && hasRoundsLeft && plan.final}
      <SureButton code="event-skip" onsure={() => attendance.do({ type: "final", after: round })} />
    {/if}
    <SureButton code="event-end" onsure={() => attendance.do({ type: "end", after: round })} />
  {/key}
</section>

{#if draft && phase === "entering"}
  <Dialog title={t("event-change")} onclose={() => (draft = undefined)}>
    <div class="stack form"><PlanForm bind:plan={draft.plan} bind:rules={draft.rules} /></div>
    {#snippet action()}<button class="button primary" onclick={save}>{t("save")}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .form {
    gap: var(--gutter);
  }
</style>
