<!-- A button beside another player, to block or report them. Beside oneself it is nothing. -->
<script lang="ts">
  import { MAX_NOTE_LENGTH, type ReportReason } from "../../../generated/protocol";
  import Icon from "../../art/Icon.svelte";
  import { known } from "../../hosts/server/known.svelte";
  import { askAsPlayer, setBlocked } from "../../hosts/server/profile";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Notice from "../../ui/Notice.svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const REASONS: ReportReason[] = ["name", "talk", "stalling", "cheating"];

  const props: { profile: string; name: string } = $props();
  const label = (name: string) => t("player-actions", { name: name || t("guest") });
  const [blocking, reporting] = [new Attempt(), new Attempt()];

  /** Fixed as the sheet opens, since a seat may change hands meanwhile. */
  let about = $state<typeof props & { note: string; reason?: ReportReason; isSent?: boolean }>();

  function report(event: Event): void {
    event.preventDefault();
    const sent = about;
    if (!sent) return;
    void reporting.run(async () => {
      await askAsPlayer("report", { profile: sent.profile, reason: sent.reason, note: sent.note });
      sent.isSent = true;
    });
  }
</script>

{#if props.profile !== known.profile?.id}
  <button
    class={["icon-button", { blocked: known.hasBlocked(props.profile) }]}
    aria-label={label(props.name)}
    title={label(props.name)}
    onclick={() => (about = { profile: props.profile, name: props.name, note: "" })}
  >
    <Icon name="flag" />
  </button>
{/if}
{#if about}
  {const { profile, name } = $derived(about)}
  {const isBlocked = $derived(known.hasBlocked(profile))}
  <Dialog title={t("player-actions.title")} onclose={() => (about = undefined)}>
    <div class="stack">
      <b class="name"><bdi>{name || t("guest")}</bdi></b>
      <button class="button" onclick={() => blocking.run(() => setBlocked(profile, !isBlocked))}>
        {t(isBlocked ? "block-player.undo" : "block-player")}
      </button>
      <p class="soft" role="status">{t(isBlocked ? "block-player.done" : "block-player.about")}</p>
      <Problem attempt={blocking} />
      {#if about.isSent}
        <div role="status"><Notice icon="check" text={t("report-player.done")} /></div>
      {:else}
        <form class="stack" onsubmit={report}>
          <Choices
            joined
            legend={t("report-player")}
            options={REASONS.map((value) => ({ value, label: t(`report-reason.${value}`) }))}
            value={about.reason}
            onchange={(reason) => about && (about.reason = reason)}
          />
          <input
            class="field"
            maxlength={MAX_NOTE_LENGTH}
            aria-label={t("report-player.note")}
            placeholder={t("report-player.note")}
            bind:value={about.note}
          />
          <button class="button" disabled={!about.reason}>{t("report-player.send")}</button>
          <Problem attempt={reporting} />
        </form>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .name {
    overflow-wrap: anywhere;
  }

  .icon-button {
    --icon: 1.15em;
    color: var(--ink-soft);
  }

  .blocked {
    color: var(--red-ink);
  }
</style>
