<script lang="ts" module>
  const PAGE = 20;
  /** Kept for the way back from a review. */
  let shown = $state(PAGE);
</script>

<script lang="ts">
  import { LEVELS } from "../../../generated/rules";
  import { router } from "../../ui/router.svelte";
  import { list, number, t } from "../../text";
  import Row from "../../ui/Row.svelte";
  import type { Past } from "../../hosts/device/summaries";

  const { matches }: { matches: Past[] } = $props();

  function describe({ opponents, names, updated, practice, over, hints, undos }: Past): string {
    const marks = {
      again: practice === "again",
      daily: practice === "daily",
      joined: practice === "joined",
      "stand-in": practice === "stand-in",
      unfinished: !over && !practice,
      hints,
      undos,
    };
    return [
      t("history-when", { time: new Date(updated) }),
      ...(names.length
        ? [t("history-with", { names: list(names.map((name) => name || t("guest"))) })]
        : []),
      ...LEVELS.filter((level) => level === opponents).map((level) => t(`level-${level}.bots`)),
      ...Object.entries(marks).flatMap(([mark, has]) => (has ? t(`history-mark.${mark}`) : [])),
    ].join(" · ");
  }
</script>

<div class="columns">
  {#each matches.slice(0, shown) as match (match.id)}
    <Row
      title={t(`preset-${match.preset}`)}
      detail={describe(match)}
      onclick={() => router.enter(`review/${encodeURIComponent(match.id)}`)}
    >
      <span class={{ won: match.over && match.place === 1 }}>
        {#if match.over}<b>{t("place", { place: match.place, tied: Number(match.tied) })}</b>{/if}
        <small>{t("points", { points: number(match.total), count: match.total })}</small>
      </span>
    </Row>
  {:else}
    <p>{t("history.none")}</p>
  {/each}
</div>
{#if shown < matches.length}
  <button class="button" onclick={() => (shown += 5 * PAGE)}>{t("history.more")}</button>
{/if}

<style>
  div {
    align-items: stretch;
  }

  span {
    display: grid;
    text-align: end;
  }

  .won {
    color: var(--green-ink);
  }
</style>
