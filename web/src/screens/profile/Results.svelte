<!-- The matches that the server has kept for this profile, latest first. -->
<script lang="ts">
  import type { MatchResult, MatchResults } from "../../../generated/protocol";
  import { fetchMatches } from "../../hosts/server/matches";
  import { askAsPlayer } from "../../hosts/server/profile";
  import { number, signed, t } from "../../text";
  import { router } from "../../ui/router.svelte";
  import Row from "../../ui/Row.svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const attempt = new Attempt();
  let found = $state.raw<MatchResults>();
  const fetching = fetchMatches();

  const load = () =>
    attempt.run(async () => {
      const earlier = found?.results ?? [];
      const page = await askAsPlayer<MatchResults>("results", { match: earlier.at(-1)?.match });
      found = { results: [...earlier, ...page.results], more: page.more };
    });
  void load();

  function describe({ ended, part, rating }: MatchResult): string {
    return [
      t("history-when", { time: new Date(ended * 1000) }),
      ...(part === "played" ? [] : [t(`match-part.${part}`)]),
      ...(rating ? [] : [t("match-part.unrated")]),
    ].join(" · ");
  }

  async function review(match: string): Promise<void> {
    await fetching;
    if (router.route.screen === "profile") router.enter(`review/${match}`);
  }
</script>

<div class="stack">
  {#each found?.results ?? [] as result (result.match)}
    {const { match, preset, part, place, rating } = $derived(result)}
    <Row
      title={t(`preset-${preset}`)}
      detail={describe(result)}
      onclick={part === "left" ? undefined : () => review(match)}
    >
      <span>
        <b>{t("place", { place, tied: 0 })}</b>
        {#if rating}
          <small>{number(rating.after)} ({signed(rating.after - rating.before)})</small>
        {/if}
      </span>
    </Row>
  {:else}
    {#if found}<p>{t("profile.no-matches")}</p>{/if}
  {/each}
  <Problem {attempt} retry={load} />
  {#if found?.more}<button class="button" onclick={load}>{t("history.more")}</button>{/if}
</div>

<style>
  span {
    display: grid;
    text-align: end;
  }
</style>
