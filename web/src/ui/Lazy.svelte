<!-- A screen whose script is fetched only when it is first shown. -->
<script lang="ts" generics="Screen">
  import { untrack, type Snippet } from "svelte";

  import { t } from "../text";
  import { catalogue } from "../text/catalogue.svelte";
  import Curtain from "./Curtain.svelte";

  interface Props {
    load: () => Promise<{ default: Screen }>;
    /** Shown meanwhile. */
    title?: string;
    children: Snippet<[Screen]>;
  }

  const { load, title, children }: Props = $props();
  const loading = untrack(() => load()).finally(() => catalogue.settled());
</script>

{#await loading}
  {#if title}<Curtain {title} />{:else}<h1 class="spoken">{t("loading")}</h1>{/if}
{:then loaded}
  {@render children(loaded.default)}
{:catch}
  <Curtain title={t("load-failed")} alert>
    <button class="button primary" onclick={() => location.reload()}>{t("retry")}</button>
  </Curtain>
{/await}
