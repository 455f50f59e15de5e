<!-- Play online: pick a game, and be seated among whoever is playing it. -->
<script lang="ts">
  import type { Online } from "../../../generated/protocol";
  import { playOnline } from "../../hosts/server/api";
  import { whoIsOnline } from "../../hosts/server/online";
  import { chosenRules } from "../../rules/games";
  import { basePreset, PRESET_NAMES, presetRules } from "../../rules/rule-set";
  import { ruleSetBrief } from "../../storage/game-names";
  import { recall, recentTable, remember } from "../../storage/seats";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Curtain from "../../ui/Curtain.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { router } from "../../ui/router.svelte";
  import ProfileLinks from "../profile/ProfileLinks.svelte";
  import NameField from "../setup/NameField.svelte";
  import TurnedAway from "./TurnedAway.svelte";
  import "./friends.css";

  const REFRESH_MS = 10_000;
  /** The fewer games are offered at first, the likelier two visitors are to meet. */
  const USUAL = ["callbreak", "spades", "spades-partners"];

  const own = basePreset(chosenRules(settings));
  const recent = recentTable();
  let online = $state.raw<Online>();
  let preset = $state(own);
  let offered = $state.raw(PRESET_NAMES);
  /** What keeps the whole page from being of use, and what went wrong with the button. */
  let barrier = $state<string>();
  let failure = $state<string>();
  let busy = $state(false);

  const peopleAt = (name: string) => online?.open.find(({ rules }) => rules === name)?.people ?? 0;

  async function look(): Promise<void> {
    const isFirst = !online;
    try {
      [online, barrier] = [await whoIsOnline(), undefined];
    } catch (error) {
      if (isFirst) barrier = (error as Error).message;
      return;
    }
    // Only once, so that nothing moves under a finger.
    if (!isFirst) return;
    offered = PRESET_NAMES.filter((name) => name === own || USUAL.includes(name) || peopleAt(name));
    if (!peopleAt(own)) preset = offered.reduce((a, b) => (peopleAt(b) > peopleAt(a) ? b : a), own);
  }

  void look();
  $effect(() => {
    const timer = setInterval(() => online && !document.hidden && look(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  async function play(): Promise<void> {
    [busy, failure] = [true, undefined];
    try {
      const { code, token } = await playOnline(preset, settings.name, recentTable());
      // Randomness that was given for a seat since lost is no longer owed a place in the shuffle.
      const seen = recall(code).testimony;
      const testimony = seen?.randomness ? seen : seen && { ...seen, accepted: false };
      remember(code, { token, seated: t(`preset-${preset}`), testimony });
      if (router.route.screen === "online") router.goToTable(code);
    } catch (error) {
      failure = (error as Error).message;
      if (failure === "refused-outdated") barrier = failure;
    }
    busy = false;
  }
</script>

{#if barrier}
  <TurnedAway reason={barrier} onretry={look} />
{:else if !online}
  <Curtain title={t("connecting")} />
{:else}
  <Page title={t("play-online")}>
    <NameField />
    <section class="stack">
      <Choices
        legend={t("online-game")}
        options={offered.map((name) => ({
          value: name,
          label: t(`preset-${name}`),
          note: peopleAt(name) ? t("play-online.people", { people: peopleAt(name) }) : undefined,
          detail: ruleSetBrief(presetRules(name)),
        }))}
        value={preset}
        onchange={(name) => (preset = name)}
      />
      {#if offered.length < PRESET_NAMES.length}
        <button class="button" onclick={() => (offered = PRESET_NAMES)}>
          {t("online-game.more")}
        </button>
      {/if}
      <p class="soft">{t("online-game.detail")}</p>
    </section>
    <ProfileLinks />

    {#snippet action()}
      {#if recent && recall(recent).seated !== t(`preset-${preset}`)}
        <Notice
          icon="warning"
          text={t("seated-elsewhere", { game: recall(recent).seated ?? "" })}
        />
      {/if}
      {#if failure}<div role="alert"><Notice icon="warning" text={t(failure)} /></div>{/if}
      <button class="button primary" disabled={busy} onclick={play}>{t("online-game.play")}</button>
    {/snippet}
  </Page>
{/if}
