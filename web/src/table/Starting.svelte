<!-- In place of a table, until Python has started. -->
<script lang="ts">
  import { t } from "../text";
  import Curtain from "../ui/Curtain.svelte";
  import { engine } from "../hosts/device/engine.svelte";
</script>

{#if engine.state === "failed"}
  <Curtain title={t("load-failed")} alert>
    <p>{t("load-failed.detail")}</p>
    <button class="button primary" onclick={() => engine.start()}>{t("retry")}</button>
  </Curtain>
{:else}
  <Curtain title={t("loading")}>
    <progress aria-label={t("loading")} value={engine.progress}></progress>
    <p>{t("loading.detail")}</p>
  </Curtain>
{/if}

<style>
  progress {
    width: 14em;
    height: 0.6em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    background: var(--night-raised);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--marigold);
    transition: width 0.2s;
  }

  progress::-moz-progress-bar {
    background: var(--marigold);
  }

  /* A return visit is over before this shows. */
  progress + p {
    animation: appear 0.4s 2s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
