<!-- The table's line of text: why a move is barred, a hint, an offer to claim, or what to do. -->
<script lang="ts">
  import type { Move, TableView } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import { moveLabel, whyNotWords } from "./coach/notes";
  import WhyNot from "./coach/WhyNot.svelte";
  import Worded from "./coach/Worded.svelte";
  import { settings } from "../storage/settings.svelte";
  import { cardLabel, t } from "../text";
  import "./message.css";
  import { partnerName } from "./exchange";
  import { isCard } from "./moves";
  import { words } from "./places";
  import type { Playback } from "./playback.svelte";
  import { prompt } from "./prompt";

  interface Props {
    playback: Playback;
    view: TableView;
    touched: Move | undefined;
    onmore: () => void;
  }

  const { playback, view, touched, onmore }: Props = $props();
  const { hint, questioned, refusal } = $derived(playback);
  const lines = $derived(prompt(view, playback.moment));
  const claim = $derived(settings.claim && view.hand.length > 1 && view.claim);

  /** An answer is never shorter than its hint, so that the bids stay under the finger. */
  let hintHeight = $state(0);
  function measure(height: number): void {
    if (questioned === undefined) hintHeight = height;
  }

  function barred(move: Move): string {
    const why = view.barred[move];
    const early = view.legal.length ? "barred-bid-first" : "barred-wait";
    return why ? words(view, why) : t(early, { game: view.rules.game });
  }
</script>

{#if refusal}
  <p class="barred">{words(view, refusal)}</p>
{:else if playback.claiming}
  <p>{t("claim.running")}</p>
{:else if playback.isLastCard}
  <p class="prompt">{t("prompt-last")}</p>
{:else if touched !== undefined && !view.legal.includes(touched)}
  <p class="barred">{barred(touched)}</p>
{:else if isCard(touched) && touched !== hint?.move && questioned === undefined}
  {const about = $derived({ card: cardLabel(touched), name: partnerName(view, view.seat) })}
  <p>{t(view.phase === "passing" ? "prompt-pass.again" : "prompt-tap-again", about)}</p>
{:else if hint}
  <div class="hint beside">
    <p
      bind:offsetHeight={null, measure}
      style:min-height={questioned === undefined ? undefined : `${hintHeight}px`}
    >
      {#if questioned !== undefined}
        <strong><Worded text={whyNotWords(questioned)} /></strong>
        {#if questioned === touched}<small class="second">{t("why-not.again")}<br /></small>{/if}
        <WhyNot {playback} {view} move={questioned} />
      {:else}
        {#each hint.reasons as reason, at (at)}
          <span class={{ second: at > 0 && view.phase === "bidding" }}>
            <Worded text="{words(view, reason)} " />
          </span>
        {:else}
          <Worded text={t("hint-thinking.about", { move: moveLabel(hint.move) })} />
        {/each}
      {/if}
    </p>
    {#if hint.choices.length > 1}
      <button
        class="icon-button"
        aria-label={t("hint-more")}
        title={t("hint-more")}
        onclick={onmore}
      >
        <Icon name="info" />
      </button>
    {/if}
  </div>
{:else if claim}
  <div class="beside">
    <p>{t(claim.ours ? "claim.ours" : "claim.theirs")}</p>
    <button class="button primary" onclick={() => (playback.claiming = true)}>{t("claim")}</button>
  </div>
{:else if lines.length}
  <p class="prompt">{lines.join("\n")}</p>
{/if}
