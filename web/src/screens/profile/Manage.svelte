<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Profile } from "../../hosts/server/known.svelte";
  import { deleteProfile, ensureProfile, setBlocked } from "../../hosts/server/profile";
  import { t } from "../../text";
  import { fromHome } from "../../ui/addresses";
  import Dialog from "../../ui/Dialog.svelte";
  import Share from "../../ui/Share.svelte";
  import SureButton from "../../ui/SureButton.svelte";
  import QrCode from "../online/QrCode.svelte";
  import FacePicker from "../../table/looks/FacePicker.svelte";
  import NameField from "../setup/NameField.svelte";
  import { Attempt } from "./attempt.svelte";
  import Person from "./Person.svelte";
  import Problem from "./Problem.svelte";

  interface Props {
    profile: Profile;
    ondeleted: () => void;
    children: Snippet;
  }

  const { profile, ondeleted, children }: Props = $props();
  const [unblocking, deleting] = [new Attempt(), new Attempt()];
  let isMoving = $state(false);

  /** The fragment never reaches a server or its logs. */
  const link = $derived(
    `${profile.address ? `${profile.address}/` : fromHome("")}#/profile/${profile.secret}`,
  );

  const remove = () => deleting.run(() => deleteProfile(profile.secret).then(ondeleted));
</script>

<section class="stack" onchange={() => ensureProfile()}>
  {#if profile.name_fixed}<p class="soft">{t("profile.name-fixed")}</p>{:else}<NameField />{/if}
  <FacePicker />
</section>

<section class="stack">
  <h2>{t("move-profile")}</h2>
  <p class="soft">{t("move-profile.about")}</p>
  <button class="button" onclick={() => (isMoving = true)}>{t("move-profile.show")}</button>
</section>

{#if profile.blocked.length}
  <section class="stack">
    <h2>{t("block-player.list")}</h2>
    {#each profile.blocked as { id, name, face } (id)}
      <Person {name} {face}>
        <button class="button" onclick={() => unblocking.run(() => setBlocked(id, false))}>
          {t("block-player.undo")}
        </button>
      </Person>
    {/each}
    <Problem attempt={unblocking} />
  </section>
{/if}

{@render children()}

<section class="stack">
  <SureButton code="delete-profile" onsure={remove} />
  <Problem attempt={deleting} />
</section>

{#if isMoving}
  <Dialog title={t("move-profile")} onclose={() => (isMoving = false)}>
    <div class="stack moving">
      <p>{t("move-profile.warning")}</p>
      <div class="link">
        <QrCode text={link} label={t("move-profile.scan")} />
        <div class="stack">
          <span class="soft">{t("move-profile.scan")}</span>
          <Share text={link} isLink />
        </div>
      </div>
      <b>{t("move-profile.code")}</b>
      <code class="panel">{profile.secret.match(/\d{4}/g)?.join(" ")}</code>
    </div>
  </Dialog>
{/if}

<style>
  .link {
    --qr: 8.5em;
    display: flex;
    gap: var(--gap);
    align-items: center;
  }

  code {
    padding: 0.4em max(0.25em, 50% - 10.5ch);
    font-size: 1.15em;
    text-align: center;
    user-select: all;
  }
</style>
