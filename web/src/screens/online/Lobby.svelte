<!-- Before a match: who is here, how to bring the others, and what will be played. -->
<script lang="ts">
  import type { RoomView } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { settings } from "../../storage/settings.svelte";
  import NameField from "../setup/NameField.svelte";
  import { ruleText, type RuleSet } from "../../rules/rule-set";
  import { ruleSetBrief, ruleSetName } from "../../storage/game-names";
  import RulesDialog from "../setup/RulesDialog.svelte";
  import RulesInForce from "../../table/RulesInForce.svelte";
  import { personName } from "../../table/places";
  import { list, t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import Row from "../../ui/Row.svelte";
  import Countdown from "./Countdown.svelte";
  import Invitation from "./Invitation.svelte";
  import OptionsForm from "./OptionsForm.svelte";
  import OwnSeat from "./OwnSeat.svelte";
  import People from "./People.svelte";
  import TalkSheet from "./TalkSheet.svelte";
  import Tally from "./Tally.svelte";
  import Terms from "./Terms.svelte";
  import type { EventLink, Visit } from "./visit.svelte";

  const { visit, room, event }: { visit: Visit; room: RoomView; event: EventLink | undefined } =
    $props();
  const me = $derived(room.seat === null ? undefined : room.people[room.seat]);
  const hasRoom = $derived(
    room.people.some((each) => !each || (!each.present && (each.undecided || room.started))),
  );
  const maySit = $derived(!me && !room.removed && (visit.isAwaited || (hasRoom && !room.event)));
  const leads = $derived(visit.isHost || !!(me && room.people[room.host ?? -1]?.undecided));
  /** Those who are here and have yet to say whether they will play again. */
  const undecided = $derived(
    room.people.flatMap((each, seat) =>
      each?.present && each.undecided ? personName(each.name, seat) : [],
    ),
  );
  const isShuffled = $derived(
    !room.started && room.people.every((each) => !each?.present || each.shuffled || each.undecided),
  );
  const host = $derived(room.people[room.host ?? 0]?.name || t("host"));

  /** A new table's host has friends to fetch. Later, who is here matters more. */
  const isInviting = $derived(visit.isHost && !room.matches && room.starts_at === null);

  // Sitting down changes the page above and below, which would leave it scrolled at random.
  const isSeated = $derived(room.seat !== null);
  $effect(() => void (isSeated && scrollTo(0, 0)));

  let sheet = $state<"rules" | "talk">();
  const close = () => void (sheet = undefined);

  function changeRules(rules: RuleSet): undefined {
    close();
    visit.do({ type: "rules", rules: ruleText(rules) });
  }

  function sit(event?: Event): void {
    event?.preventDefault();
    visit.do({ type: "sit", name: settings.name });
  }
</script>

<Page title={ruleSetName(room.rules)} onback={event?.onback}>
  {#if visit.ruleChanges.length && !visit.isHost}
    <section class="panel changes">
      <b>{t("rules-changed.title")}</b>
      <ul>
        {#each visit.ruleChanges as change (change)}<li>{change}</li>{/each}
      </ul>
    </section>
  {/if}
  {#if isInviting}
    <Invitation {visit} />
  {:else}
    <form class="stack" onsubmit={sit}>
      <div>
        <h2>{room.event ? t("back-to-table") : t("invited", { host })}</h2>
        <p class="soft">{ruleSetBrief(room.rules)} · <Terms options={room.options} /></p>
      </div>
      {#if maySit}<NameField />{/if}
    </form>
  {/if}

  <section class="stack">
    <People {visit} {room} />
    {#if room.matches}<Tally {room} />{/if}
  </section>

  {#if me && !isInviting && !room.event}<Invitation {visit} />{/if}

  {#if visit.isHost}
    <section class="stack">
      <h2>{t("options")}</h2>
      {#if room.starts_at === null}
        <Row
          title={t("change-rules")}
          detail="{ruleSetName(room.rules)} · {ruleSetBrief(room.rules)}"
          onclick={() => (sheet = "rules")}
        />
      {/if}
      <OptionsForm
        options={visit.options ?? room.options}
        onchange={(options) => visit.configure(options)}
      />
    </section>
  {/if}

  <section>
    <h2>{t("rules")}</h2>
    <RulesInForce rules={room.rules} />
  </section>

  {#if me && !room.event}
    <section class="stack">
      <h2>{t("own-seat")}</h2>
      <form onchange={() => sit()} onsubmit={sit}><NameField /></form>
      <OwnSeat {visit} {room} />
    </section>
  {/if}

  {#snippet action()}
    {#if undecided.length && me && !me.undecided}
      <p class="soft starting" role="status">{t("rematch-awaited", { names: list(undecided) })}</p>
    {/if}
    {#if room.starts_at !== null}
      <p class="soft starting"><Countdown {visit} until={room.starts_at} code="starts-in" /></p>
    {/if}
    <div class="actions">
      {#if me}
        <button class="button talk" onclick={() => (sheet = "talk")}>
          <Icon name="talk" />{t("talk")}
        </button>
      {/if}
      {#if maySit}
        <button class="button primary" onclick={sit}>{t("sit-down")}</button>
      {:else if me?.undecided}
        <button class="button primary" onclick={() => visit.do({ type: "rematch" })}>
          {t("play-again")}
        </button>
      {:else if leads && undecided.length}
        <button
          class="button"
          disabled={!isShuffled}
          onclick={() => visit.do({ type: "start-without" })}
        >
          {t("start-without")}
        </button>
      {:else if leads}
        <button
          class="button primary"
          disabled={!isShuffled}
          onclick={() => visit.do({ type: visit.isHost ? "start" : "start-without" })}
        >
          {t("start")}
        </button>
      {:else if room.starts_at === null}
        <p class="waiting" role="status">
          {t(me ? "host.awaited" : room.removed ? "refused-removed" : "watching.soon", { host })}
        </p>
      {/if}
    </div>
  {/snippet}
</Page>

{#if sheet === "talk" && me}
  <TalkSheet {visit} onclose={close} />
{:else if sheet === "rules" && visit.isHost}
  <RulesDialog rules={room.rules} onsave={changeRules} onclose={close} />
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  .changes {
    padding: 0.5em 0.75em;
    background: var(--marigold-pale);
  }

  .changes ul {
    padding-left: 1.2em;
  }

  .actions {
    display: flex;
    gap: var(--gap);
    justify-content: center;
  }

  .actions > * {
    flex: auto;
    padding-inline: 0.5em;
  }

  .actions > .talk {
    flex: none;
    gap: 0.25em;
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
    overflow-wrap: anywhere;
  }
</style>
