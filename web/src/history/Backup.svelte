<script lang="ts">
  import { download } from "../files";
  import { dayOf } from "../learn/days";
  import { t } from "../text";
  import FilePicker from "../ui/FilePicker.svelte";
  import Notice from "../ui/Notice.svelte";
  import { exportAll, importAll, Refusal } from "../storage/backup";

  const { onimport }: { onimport: () => void } = $props();
  let share = $state<number>();
  let outcome = $state.raw<number | Refusal>();

  async function read(file: File): Promise<void> {
    if (share !== undefined) return;
    [share, outcome] = [0, undefined];
    try {
      outcome = await importAll(file, (done) => (share = done));
      onimport();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = error;
    } finally {
      share = undefined;
    }
  }

  const save = async () => download(`hukum-${dayOf(new Date())}.json`, await exportAll());
</script>

<section class="stack">
  <h2>{t("backup")}</h2>
  <p class="soft">{t("backup.about")}</p>
  <div class="buttons">
    <button class="button" onclick={save}>{t("backup.export")}</button>
    <FilePicker label={t("backup.import")} onfile={read} />
  </div>
  <div role="status">
    {#if share !== undefined}
      <span class="soft">{t("backup.checking")}</span>
      <progress aria-label={t("backup.checking")} value={share}></progress>
    {:else if outcome instanceof Refusal}
      <Notice icon="warning" text={t(`backup-refused.${outcome.message}`, outcome.params)} />
    {:else if outcome !== undefined}
      <Notice icon="check" text={t("backup.added", { count: outcome })} />
    {/if}
  </div>
</section>
