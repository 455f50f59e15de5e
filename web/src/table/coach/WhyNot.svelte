<!-- Why the hint is not this move. The host is asked as soon as this is shown. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Move, TableView } from "../../../generated/protocol";
  import { words } from "../places";
  import type { Playback } from "../playback.svelte";
  import { t } from "../../text";
  import Worded from "./Worded.svelte";

  const { playback, view, move }: { playback: Playback; view: TableView; move: Move } = $props();
  const reason = $derived(playback.answerTo(move));

  $effect(() => {
    const about = move;
    untrack(() => playback.askWhyNot(about));
  });
</script>

<Worded text={reason ? words(view, reason) : t("hint-thinking")} />
