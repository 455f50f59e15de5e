<!-- Before a match: who is here, how to bring the others, and what will be played. -->
<script lang="ts">
  import type { RoomView } from "../../../generated/protocol";
  import { settings } from "../../storage/settings.svelte";
  import NameField from "../setup/NameField.svelte";
  import { ruleText, type RuleSet } from "../../rules/rule-set";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import RulesDialog from "../setup/RulesDialog.svelte";
  import RulesInForce from "../../table/RulesInForce.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import Row from "../../ui/Row.svelte";
  import Countdown from "./Countdown.svelte";
  import Invitation from "./Invitation.svelte";
  import OptionsForm from "./OptionsForm.svelte";
  import OwnSeat from "./OwnSeat.svelte";
  import People from "./People.svelte";
  import Terms from "./Terms.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit, room }: { visit: Visit; room: RoomView } = $props();
  const me = $derived(room.seat === null ? undefined : room.people[room.seat]);
  const maySit = $derived(!me && !room.started && room.people.includes(null));
  const mayStart = $derived(
    !room.started && room.people.every((each) => !each?.present || each.shuffled),
  );
  const host = $derived(room.people[room.host ?? 0]?.name || t("host"));

  // Sitting down changes the page above and below, which would leave it scrolled at random.
  const isSeated = $derived(room.seat !== null);
  $effect(() => void (isSeated && scrollTo(0, 0)));

  let changing = $state(false);

  function changeRules(rules: RuleSet): undefined {
    changing = false;
    visit.do({ type: "rules", rules: ruleText(rules) });
  }

  function sit(event?: Event): void {
    event?.preventDefault();
    visit.do({ type: "sit", name: settings.name });
  }
</script>

<Page title={ruleSetName(room.rules)}>
  {#if visit.isHost}
    <Invitation {visit} />
  {:else}
    <form class="stack" onsubmit={sit}>
      <div>
        <h2>{t("invited", { host })}</h2>
        <p class="soft">{ruleSetBrief(room.rules)} · <Terms options={room.options} /></p>
      </div>
      {#if maySit}<NameField />{/if}
    </form>
  {/if}

  <People {visit} {room} />

  {#if me && !visit.isHost}<Invitation {visit} />{/if}

  {#if visit.isHost}
    <section class="stack">
      <h2>{t("options")}</h2>
      {#if room.starts_at === null}
        <Row
          title={t("change-rules")}
          detail="{ruleSetName(room.rules)} · {ruleSetBrief(room.rules)}"
          onclick={() => (changing = true)}
        />
      {/if}
      <OptionsForm
        options={room.options}
        onchange={(options) => visit.do({ type: "configure", options })}
      />
    </section>
  {/if}

  <section>
    <h2>{t("rules")}</h2>
    <RulesInForce rules={room.rules} />
  </section>

  {#if me}
    <section class="stack">
      <h2>{t("own-seat")}</h2>
      <form onchange={() => sit()} onsubmit={sit}><NameField /></form>
      <OwnSeat {visit} {room} />
    </section>
  {/if}

  {#snippet action()}
    {#if room.starts_at !== null}
      <p class="soft starting"><Countdown {visit} until={room.starts_at} code="starts-in" /></p>
    {/if}
    {#if maySit}
      <button class="button primary" onclick={sit}>{t("sit-down")}</button>
    {:else if visit.isHost}
      <button
        class="button primary"
        disabled={!mayStart}
        onclick={() => visit.do({ type: "start" })}
      >
        {t("start")}
      </button>
    {:else if room.starts_at === null}
      <p class="waiting" role="status">{t(me ? "host.awaited" : "watching.soon", { host })}</p>
    {/if}
  {/snippet}
</Page>

{#if changing && visit.isHost}
  <RulesDialog rules={room.rules} onsave={changeRules} onclose={() => (changing = false)} />
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  .waiting {
    display: grid;
    place-content: center;
    min-height: var(--target);
    font-weight: 700;
    line-height: 1.1;
  }

  .starting,
  .waiting {
    text-align: center;
  }
</style>
