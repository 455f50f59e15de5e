<!-- The deal being played: its calls, and then its tricks. Every tap is kept on the sheet. -->
<script lang="ts">
  import type { ArchiveReply, Call, SheetDeal, Tallied } from "../../../generated/protocol";
  import { moveLabel } from "../../table/coach/notes";
  import type { Draft, ScoreSheet } from "../../storage/score-sheet";
  import { number, say, t } from "../../text";
  import Switch from "../../ui/Switch.svelte";
  import {
    callingOrder,
    choicesFor,
    figureCount,
    sum,
    tricksSoFar,
    upTo,
    usualCalls,
  } from "./entering";
  import Stepper from "./Stepper.svelte";
  import { judge, refusal } from "./sums";
  import { namesFor, tricksWords } from "./words";

  interface Props {
    sheet: ScoreSheet;
    sums: Tallied;
    onchange: (changes: Partial<ScoreSheet>) => void;
    ondone: (deal: SheetDeal) => void;
  }

  const { sheet, sums, onchange, ondone }: Props = $props();
  const { players, draft = {}, rules } = $derived(sheet);
  const { game } = $derived(rules);
  const limits = $derived({ ...sums, calls: sums.next_calls });
  const index = $derived(sheet.deals.length);
  const dealer = $derived(sheet.dealer + index);

  const calls = $derived(
    sheet.calls ?? draft.calls ?? usualCalls(figureCount(sheet, limits), limits),
  );
  const names = $derived(namesFor(players, calls.length));
  const order = $derived(callingOrder(calls.length, dealer));
  const { won, offered } = $derived(tricksSoFar(calls, draft.won ?? [], order, sums.tricks));

  const judging = $derived(sheet.calls ? undefined : judge(sheet, calls, index, draft.thrown));
  let verdict = $state.raw<ArchiveReply>();
  $effect(() => void Promise.resolve(judging).then((reply) => (verdict = reply)));
  const thrownIn = $derived(verdict?.type === "called" && verdict.thrown_in);

  const isWrong = $derived(sheet.calls ? sum(won) !== sums.tricks : !!refusal(verdict, rules));
  const status = $derived.by(() => {
    if (sheet.calls) return tricksWords(sum(won), sums.tricks);
    if (thrownIn) return say(thrownIn, String);
    const times = draft.thrown ? t("sheet-thrown-in.times", { times: draft.thrown }) : "";
    return refusal(verdict, rules) ?? times;
  });

  const note = (changes: Draft) => onchange({ draft: { ...draft, ...changes } });

  function setCalls(changed: Call[]): void {
    note({ calls: changed, won: changed.length === calls.length ? draft.won : undefined });
  }

  async function closeCalls(): Promise<void> {
    const [judged, reply] = [judging, await judging];
    if (judged !== judging || reply?.type !== "called") return;
    if (reply.thrown_in) onchange({ draft: { thrown: (draft.thrown ?? 0) + 1 } });
    else onchange({ calls });
  }
</script>

<div class="stack">
  <p>
    {t("sheet-turn", {
      game,
      dealer: players[dealer % players.length] ?? "",
      first: players[(dealer + 1) % players.length] ?? "",
    })}
  </p>
  <h3>{t(sheet.calls ? "sheet-won" : "sheet-calls", { game })}</h3>
  {#each order as at (at)}
    {const [name = "", call = 0] = $derived([names[at], calls[at]] as const)}
    {const label = $derived(t(sheet.calls ? "sheet-won.of" : "sheet-calls.of", { game, name }))}
    <div class="panel" role="group" aria-label={label}>
      <p class="name">
        <bdi>{name}</bdi>
        {#if sheet.calls}
          <span class="soft">
            {t("sheet-won.promised", { game, bid: moveLabel(call) })}
            {#if at === offered}· {t("sheet-won.offered")}{/if}
          </span>
        {/if}
      </p>
      {#if sheet.calls}
        <Stepper
          {label}
          value={won[at] ?? 0}
          choices={upTo(sums.tricks)}
          show={number}
          onchange={(tricks) =>
            note({ won: calls.map((_, each) => draft.won?.[each] ?? null).with(at, tricks) })}
        />
      {:else}
        <Stepper
          {label}
          value={call}
          choices={choicesFor(calls.length, limits)[at] ?? []}
          show={moveLabel}
          onchange={(chosen) => setCalls(calls.with(at, chosen))}
        />
      {/if}
    </div>
  {/each}
  <p role="status" class={["soft", { wrong: isWrong || thrownIn, spoken: !status }]}>{status}</p>
  <div class="buttons">
    {#if sheet.calls}
      <button class="button" onclick={() => onchange({ calls: null, draft: { ...draft, calls } })}>
        {t("sheet-calls.change", { game })}
      </button>
    {/if}
    <!-- One button for every step, so that the focus stays. -->
    <button
      class="button primary"
      disabled={isWrong}
      onclick={() => (sheet.calls ? ondone({ calls, won }) : closeCalls())}
    >
      {#if sheet.calls}
        {t("sheet-won.done")}
      {:else}
        {t(thrownIn ? "sheet-thrown-in.again" : "sheet-calls.done", { game })}
      {/if}
    </button>
  </div>
  {#if !sheet.calls && sums.side_calls.length}
    <Switch
      label={t("sheet-by-side")}
      detail={t("sheet-by-side.detail")}
      bind:checked={() => calls.length === 2, (is) => setCalls(usualCalls(is ? 2 : 4, limits))}
    />
  {/if}
</div>

<style>
  h3 {
    font-size: 1em;
    line-height: 1;
  }

  .panel {
    display: flex;
    align-items: center;
    padding: 0.2em 0.2em 0.2em 0.75em;
  }

  .name {
    display: grid;
    flex: 1;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  :global([data-left-handed]) .name {
    order: 1;
    padding-left: 0.75em;
  }

  bdi {
    font-weight: 700;
  }

  .wrong {
    color: var(--red-ink);
    font-weight: 700;
  }
</style>
