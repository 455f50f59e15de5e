<!-- A lesson's text, from which its positions are opened. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import Topic from "../help/Topic.svelte";
  import type { Topic as Tip } from "../help/topics";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";

  const { game, tip, onback }: { game: Game; tip: Tip; onback: () => void } = $props();
</script>

<Page title={t(`lesson-name.${tip.id}`)} {onback}>
  <Topic topic={tip} {game} />
  {#snippet action()}
    <button class="button primary" onclick={() => router.go(`learn/${game}/${tip.id}`)}>
      {t("learn-try")}
    </button>
  {/snippet}
</Page>
