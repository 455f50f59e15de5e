<!-- What an export or an import has done, and what it has to ask. -->
<script lang="ts">
  import type { Report } from "../../storage/import";
  import type { Offer } from "../../storage/offered-settings";
  import { list, t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import type { Transfer } from "./transfer.svelte";

  const { transfer }: { transfer: Transfer } = $props();
  const { stage } = $derived(transfer);
  const NAMED = ["name", "language", "theme", "level", "rules"];

  function describe(report: Report): string {
    const done = (["added", "updated", "parted"] as const)
      .filter((outcome) => report[outcome])
      .map((outcome) => t(`backup.${outcome}`, { count: report[outcome] }));
    if (report.ruleSets) done.push(t("backup.rule-sets", { count: report.ruleSets }));
    if (report.learning) done.push(t("backup.learning"));
    return done.join(" ") || t("backup.known");
  }

  function namesIn(offer: Offer): string[] {
    const keys = Object.keys(offer);
    const other = keys.some((key) => !NAMED.includes(key)) ? ["other"] : [];
    return [...NAMED.filter((key) => key in offer), ...other].map((key) =>
      t(`backup-setting.${key}`),
    );
  }
</script>

<div class="stack" role="status">
  {#if stage?.kind === "checking"}
    <span class="soft">{t("backup.checking")}</span>
    <progress aria-label={t("backup.checking")} value={stage.share}></progress>
  {:else if stage?.kind === "asking"}
    <p>{t("backup-seat")}</p>
    <div class="people">
      {#each stage.people as { seat, name } (seat)}
        <button class="button" onclick={() => stage.answer(seat)}>
          <bdi>{name || t("backup-seat.unnamed", { seat: seat + 1 })}</bdi>
        </button>
      {/each}
    </div>
    <button class="button" onclick={stage.cancel}>{t("cancel")}</button>
  {:else if stage?.kind === "refused"}
    {const { message, params } = $derived(stage.refusal)}
    <Notice icon="warning" text={t(`backup-refused.${message}`, params)} />
  {:else if stage?.kind === "incomplete"}
    <Notice icon="warning" text={t("backup.incomplete")} />
  {:else if stage}
    {const names = $derived(namesIn(stage.report.offer))}
    <Notice icon="check" text={describe(stage.report)} />
    {#if stage.settings}
      <Notice icon="check" text={t(`backup-settings.${stage.settings}`)} />
    {:else if names.length}
      <p>{t("backup-settings", { names: list(names) })}</p>
      <div class="buttons">
        {#each [["kept", "keep"], ["taken", "take"]] as const as [answer, label] (answer)}
          <button class="button" onclick={() => transfer.answerOffer(answer)}>
            {t(`backup-settings.${label}`)}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .stack {
    font-size: 0.9em;
  }

  .people {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--gap);
    overflow-wrap: anywhere;
  }
</style>
