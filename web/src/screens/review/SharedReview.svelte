<!-- The review of a match that came in a link. -->
<script lang="ts">
  import { t } from "../../text";
  import Curtain from "../../ui/Curtain.svelte";
  import { unpack } from "./link";
  import Review from "./Review.svelte";

  const { packed }: { packed: string } = $props();
</script>

{#await unpack(packed) then subject}
  <Review {subject} mayLeave />
{:catch}
  <Curtain title={t("share-link.broken")} alert />
{/await}
