<!-- A game's best ratings, with the bots' levels among them as marks to measure by. -->
<script lang="ts">
  import { LEADER_DAYS, PROVISIONAL_MATCHES } from "../../../generated/protocol";
  import type { Game, Leader, Leaderboard } from "../../../generated/protocol";
  import { refreshProfile } from "../../hosts/server/profile";
  import { request } from "../../hosts/server/request";
  import { number, t } from "../../text";
  import Choices from "../../ui/Choices.svelte";
  import Page from "../../ui/Page.svelte";
  import { router } from "../../ui/router.svelte";
  import { Attempt } from "./attempt.svelte";
  import Person from "./Person.svelte";
  import PlayerActions from "./PlayerActions.svelte";
  import Problem from "./Problem.svelte";

  type Entry = { rating: number; leader?: Leader; level?: string; animal?: number };

  const { game }: { game: Game } = $props();
  const attempt = new Attempt();
  let own = $state<string>();
  let entries = $state.raw<Entry[]>([]);

  const load = () =>
    attempt.run(async () => {
      own = (await refreshProfile())?.id;
      const board = await request<Leaderboard>("api/leaderboard", { game, profile: own });
      entries = [
        ...board.leaders.map((leader) => ({ rating: leader.rating, leader })),
        ...Object.entries(board.bots).map(([level, rating], animal) => ({ rating, level, animal })),
      ].sort((a, b) => b.rating - a.rating);
    });
  void load();

  function describe({ id, matches }: Leader): string {
    return [
      ...(id === own ? [t("you")] : []),
      t("own-rating.matches", { count: matches }),
      ...(matches < PROVISIONAL_MATCHES ? [t("leaders.provisional")] : []),
    ].join(" · ");
  }
</script>

<Page title={t("leaders")}>
  <div class="stack">
    <Choices
      compact
      bare
      legend={t("leaders")}
      options={["callbreak", "spades"].map((value) => ({ value, label: t(`preset-${value}`) }))}
      value={game}
      onchange={(value) => router.go(`leaders/${value}`)}
    />
    <Problem {attempt} retry={load} />
    {#if entries.length}
      <ul class="panel">
        {#each entries as { rating, leader, level, animal } (leader?.id ?? level)}
          <li class={{ own: leader && leader.id === own }}>
            <b class="rank">{leader?.rank ? number(leader.rank) : ""}</b>
            {#if leader}
              <Person name={leader.name} face={leader.face} detail={describe(leader)} />
            {:else}
              <Person name={t(`level-${level}.bots`)} {animal} />
            {/if}
            <b>{number(rating)}</b>
            <span class="actions">
              {#if leader && own}<PlayerActions profile={leader.id} name={leader.name} />{/if}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="soft">{t("leaders.about", { matches: PROVISIONAL_MATCHES, days: LEADER_DAYS })}</p>
  </div>
</Page>

<style>
  ul {
    padding: 0;
    overflow: hidden;
  }

  li {
    --face: 2.1em;
    display: flex;
    gap: 0.25em;
    align-items: center;
  }

  li + li {
    border-top: 1px solid var(--paper-line);
  }

  .own {
    background: var(--marigold-pale);
  }

  .rank {
    min-width: 1.75em;
    text-align: center;
  }

  .actions {
    flex: none;
    width: var(--target);
  }
</style>
