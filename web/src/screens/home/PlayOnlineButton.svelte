<!-- The way to strangers' tables, on a site that has a server. -->
<script lang="ts">
  import { whoIsOnline } from "../../hosts/server/online";
  import { readLocal, writeLocal } from "../../storage/local";
  import { t } from "../../text";
  import { router } from "../../ui/router.svelte";

  const KEY = "hukum.has-server";
  const REFRESH_MS = 30_000;

  /** It is remembered, so that the button is there from the start of the next visit. */
  let hasServer = $state(readLocal(KEY) === true);
  let people = $state<number>();

  async function look(): Promise<void> {
    try {
      [people, hasServer] = [(await whoIsOnline()).people, true];
    } catch (error) {
      people = undefined;
      if ((error as Error).message === "no-server") hasServer = false;
    }
    writeLocal(KEY, hasServer || undefined);
  }

  void look();
  $effect(() => {
    const timer = setInterval(() => hasServer && !document.hidden && look(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={look} />

{#if hasServer}
  <button class="button" aria-describedby="people-online" onclick={() => router.go("online")}>
    <span>
      {t("play-online")}
      <small id="people-online" aria-hidden="true">
        {people === undefined ? "" : t("play-online.people", { people })}
      </small>
    </span>
  </button>
{/if}

<style>
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 600;
  }
</style>
