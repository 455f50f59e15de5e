<!-- The review of a match on this device, found by its id. -->
<script lang="ts">
  import { store } from "../../storage/matches";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import Review from "./Review.svelte";

  const { id }: { id: string } = $props();

  async function remove(): Promise<void> {
    await store.forget(id);
    router.back("history");
  }
</script>

{#await store.record(id) then found}
  {#if found}
    <Review subject={{ id, ...found, deal: null }} mayLeave ondelete={remove} />
  {:else}
    <Curtain title={t("review-missing")} alert>
      <button class="button primary" onclick={() => router.home()}>{t("home")}</button>
    </Curtain>
  {/if}
{/await}
