<!-- Asks before this device takes up the profile of a link or a code, which may be anybody's. -->
<script lang="ts">
  import type { Profile } from "../../hosts/server/known.svelte";
  import { fetchMatches } from "../../hosts/server/matches";
  import { lookUp, readSecret, switchTo } from "../../hosts/server/profile";
  import { RequestError } from "../../hosts/server/request";
  import { heldProfiles, type Held } from "../../storage/profile";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import { Attempt } from "./attempt.svelte";
  import Person from "./Person.svelte";
  import Problem from "./Problem.svelte";

  const { offered, onclose }: { offered: string; onclose: () => void } = $props();
  const attempt = new Attempt();
  let found = $state.raw<Profile>();
  let present = $state.raw<Held>();
  const isSame = $derived(found?.secret === present?.secret);

  const look = () =>
    attempt.run(async () => {
      const secret = readSecret(offered);
      if (!secret) throw new RequestError("other-profile.malformed");
      present = (await heldProfiles()).current;
      found = await lookUp(secret);
    });
  void look();

  async function take(profile: Profile): Promise<void> {
    await switchTo(profile);
    void fetchMatches();
    onclose();
  }
</script>

<Dialog title={t("switch-profile")} {onclose}>
  <div class="stack">
    <Problem {attempt} retry={attempt.problem === "unreachable" ? look : undefined} />
    {#if found}
      {const profile = $derived(found)}
      <Person name={profile.name} face={profile.face} />
      {#if isSame}
        <p>{t("switch-profile.same")}</p>
      {:else}
        <p>{t("switch-profile.about")}</p>
        {#if present?.id}
          <p>{t("switch-profile.kept", { name: present.name || t("guest") })}</p>
        {/if}
        <button class="button primary" onclick={() => take(profile)}>
          {t("switch-profile.yes")}
        </button>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
