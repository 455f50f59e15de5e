<!-- What a finished match did to the player's rating. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { MatchResult } from "../../../generated/protocol";
  import { askAsPlayer } from "../../hosts/server/profile";
  import { number, signed, t } from "../../text";

  const { match }: { match: string } = $props();
  const asking = untrack(() => askAsPlayer<MatchResult>("result", { match }));

  function describe({ rating, part }: MatchResult): string {
    if (!rating) return t(part === "joined" ? "rating-note.joined" : "rating-note.unrated");
    const figures = { rating: number(rating.after), change: signed(rating.after - rating.before) };
    return [
      t("rating-note", figures),
      ...(rating.provisional ? [t("leaders.provisional")] : []),
    ].join(" · ");
  }
</script>

<p role="status">
  {#await asking.catch(() => undefined) then result}
    {#if result}<b>{describe(result)}</b>{/if}
    {#if result?.rating && result.part !== "played"}<span>{t("rating-note.forfeit")}</span>{/if}
  {/await}
</p>

<style>
  p {
    display: grid;
    padding-top: 0.25em;
  }
</style>
