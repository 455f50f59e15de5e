<!-- A blunder has been given back. It does not say what is better: Hint does, for those who ask. -->
<script lang="ts">
  import type { TableView, Verdict } from "../../../generated/protocol";
  import { words } from "../places";
  import type { Playback } from "../playback.svelte";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import { moveLabel } from "./notes";
  import Worded from "./Worded.svelte";

  const { playback, view, verdict }: { playback: Playback; view: TableView; verdict: Verdict } =
    $props();
  const about = $derived({
    move: moveLabel(verdict.move),
    bid: Number(typeof verdict.move === "number"),
    cost: verdict.choice.cost ? words(view, verdict.choice.cost) : "",
    game: view.rules.game,
  });
  const isChoice = $derived(view.phase === "blind" || view.phase === "passing");
  const close = () => (playback.verdict = undefined);
</script>

<Dialog title={t("warning")} onclose={close}>
  <p><Worded text={t(isChoice ? "warning-choice" : "warning.text", about)} /></p>
  <div>
    <button class="button primary" onclick={close}>{t("warning.think")}</button>
    <button class="button" onclick={() => playback.askHint(verdict.move)}>
      {t("warning.show")}
    </button>
    <button class="button" onclick={() => playback.play(verdict.move)}>
      {t("warning.anyway")}
    </button>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.75em;
    margin-top: var(--gutter);
  }
</style>
