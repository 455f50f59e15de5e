<!-- The player's own profile: ratings and matches, and how it is moved, kept and deleted. -->
<script lang="ts" module>
  /** Kept for the way back from a review. */
  let tab = $state<"ratings" | "matches" | "manage">("ratings");
</script>

<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import { known } from "../../hosts/server/known.svelte";
  import { ensureProfile, refreshProfile } from "../../hosts/server/profile";
  import { heldProfiles, type Held } from "../../storage/profile";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { router } from "../../ui/router.svelte";
  import { Attempt } from "./attempt.svelte";
  import Kept from "./Kept.svelte";
  import Manage from "./Manage.svelte";
  import OtherProfiles from "./OtherProfiles.svelte";
  import Person from "./Person.svelte";
  import Problem from "./Problem.svelte";
  import Ratings from "./Ratings.svelte";
  import Results from "./Results.svelte";
  import Switching from "./Switching.svelte";

  const { linked }: { linked: string | undefined } = $props();
  const { profile } = $derived(known);
  const loading = new Attempt();
  let others = $state.raw<Held[]>();
  let isDeleted = $state(false);

  /** The link or code of a profile that the player is asked about. */
  let offered = $state<string>();
  $effect(() => {
    if (!linked) return;
    offered = linked;
    // So that the secret does not stay in the address bar.
    untrack(() => router.go("profile"));
  });

  const load = () =>
    loading.run(async () => {
      await refreshProfile();
      others = (await heldProfiles()).others;
    });
  void load();

  // Back can be pressed while the name is still being typed.
  onDestroy(() => void (known.profile && ensureProfile()));
</script>

{#snippet elsewhere()}
  <OtherProfiles others={others ?? []} onoffer={(secret) => (offered = secret)} onchange={load} />
  <Kept />
{/snippet}

<Page title={t("profile")}>
  <Problem attempt={loading} retry={load} />
  {#if others && profile}
    <div class="stack">
      <Person name={settings.name} face={settings.face} />
      {#if profile.banned}<Notice icon="warning" text={t("refused-banned")} />{/if}
      <Choices
        compact
        bare
        legend={t("profile")}
        options={(["ratings", "matches", "manage"] as const).map((value) => ({
          value,
          label: t(`profile.${value}`),
        }))}
        value={tab}
        onchange={(value) => (tab = value)}
      />
      {#if others.some(({ isLost }) => isLost)}<p class="soft">{t("profile.lost")}</p>{/if}
    </div>
    {#key profile.id}
      {#if tab === "ratings"}
        <Ratings />
      {:else if tab === "matches"}
        <Results />
      {:else}
        <Manage {profile} ondeleted={() => (isDeleted = true)}>{@render elsewhere()}</Manage>
      {/if}
    {/key}
  {:else if others}
    <div class="stack" role="status">
      {#if isDeleted}<Notice icon="check" text={t("delete-profile.done")} />{/if}
      {#if others.some(({ isLost }) => isLost)}<p>{t("profile.lost")}</p>{/if}
      <p>{t("profile.none")}</p>
    </div>
    {@render elsewhere()}
  {/if}
</Page>
{#if offered}
  {#key offered}
    <Switching {offered} onclose={() => ((offered = undefined), load())} />
  {/key}
{/if}
