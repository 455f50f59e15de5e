<!-- The table's line of text: why a card is barred, a hint, an offer to claim, or what to do. -->
<script lang="ts">
  import type { Card, TableView } from "../../generated/protocol";
  import Icon from "../art/Icon.svelte";
  import Worded from "../coach/Worded.svelte";
  import { settings } from "../storage/settings.svelte";
  import { cardLabel, t } from "../text";
  import { words } from "./places";
  import type { Playback } from "./playback.svelte";
  import { prompt } from "./prompt";

  interface Props {
    playback: Playback;
    view: TableView;
    touched: Card | undefined;
    onmore: () => void;
  }

  const { playback, view, touched, onmore }: Props = $props();
  const { hint, refusal } = $derived(playback);
  const claim = $derived(settings.claim && view.hand.length > 1 && view.claim);

  function barred(card: Card): string {
    const why = view.barred[card];
    const early = view.legal.length ? "barred-bid-first" : "barred-wait";
    return why ? words(view, why) : t(early, { game: view.rules.game });
  }
</script>

{#if refusal}
  <p class="barred">{words(view, refusal)}</p>
{:else if playback.claiming}
  <p>{t("claim.running")}</p>
{:else if touched && !view.legal.includes(touched)}
  <p class="barred">{barred(touched)}</p>
{:else if touched && touched !== hint?.move}
  <p>{t("prompt-tap-again", { card: cardLabel(touched) })}</p>
{:else if hint}
  <div class="hint beside">
    <p>
      {#each hint.reasons as reason, at (at)}
        <span
          class={{
            second:
              at > 0 &&
              (view.phase === "bidding" ||
                !hint.reasons.some(({ code }) => code.startsWith("equal"))),
          }}
        >
          <Worded text="{words(view, reason)} " />
        </span>
      {/each}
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
{:else if prompt(view, playback.moment)}
  <p>{prompt(view, playback.moment)}</p>
{/if}
