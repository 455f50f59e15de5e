<!-- What has been said, and the ways to say more that this company allows. -->
<script lang="ts">
  import { MAX_TEXT_LENGTH, type Saying } from "../../../../generated/protocol";
  import { settings } from "../../../storage/settings.svelte";
  import { t } from "../../../text";
  import Notice from "../../../ui/Notice.svelte";
  import Switch from "../../../ui/Switch.svelte";
  import type { TalkLine } from "./conversation.svelte";
  import { EMOJI, sayingText } from "./sayings";

  interface Props {
    lines: TalkLine[];
    /** Allows free text. It gives the code of the server's refusal, if there is one. */
    onwrite?: (text: string) => Promise<string | undefined>;
    /** Allows the set phrases. */
    onsay?: (saying: Saying) => void;
  }

  const { lines, onwrite, onsay }: Props = $props();
  let typed = $state("");
  let refusal = $state<string>();

  async function write(event: Event): Promise<void> {
    event.preventDefault();
    const text = typed.trim();
    if (!text) return;
    typed = "";
    refusal = await onwrite?.(text);
    if (refusal) typed ||= text;
  }

  function showLatest(log: Element): void {
    if (lines.length) log.scrollTop = log.scrollHeight;
  }
</script>

<div class="talk">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="panel log" role="log" aria-label={t("talk-log")} tabindex="0" {@attach showLatest}>
    {#each lines as { id, name, text, isOwn } (id)}
      <p><b class={{ own: isOwn }}><bdi>{name}</bdi>:</b> <bdi>{text}</bdi></p>
    {:else}
      <p class="soft">{t("talk-log.empty")}</p>
    {/each}
  </div>
  {#if onwrite}
    <form onsubmit={write}>
      <input
        class="field"
        aria-label={t("talk-field")}
        placeholder={t("talk-field")}
        maxlength={MAX_TEXT_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        bind:value={typed}
      />
      <button class="button" aria-label={t("talk-field.send")}>{t("talk-field.send")}</button>
    </form>
    {#if refusal}<div role="alert"><Notice icon="warning" text={t(refusal)} /></div>{/if}
  {/if}
  {#if onsay}
    <div class="sayings">
      {#each Object.keys(EMOJI) as Saying[] as saying (saying)}
        <button
          class={["button", { emoji: EMOJI[saying] }]}
          aria-label={t(`saying.${saying}`)}
          onclick={() => onsay(saying)}
        >
          {sayingText(saying)}
        </button>
      {/each}
    </div>
  {/if}
  <Switch label={t("mute")} detail={t("mute.detail")} bind:checked={settings.muteTalk} />
</div>

<style>
  .talk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  /* Its height is fixed, so that a new line moves no button. */
  .log {
    height: clamp(3.5em, 18dvh, 12em);
    padding: 0.4em 0.6em;
    overflow: hidden auto;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  /* Piled-up accents stay on their own line. */
  .log p {
    padding-block: 0.1em;
    overflow: clip;
  }

  .own {
    color: var(--red-ink);
  }

  form {
    display: flex;
    gap: var(--gap);
  }

  form .button {
    flex: none;
  }

  .sayings {
    display: grid;
    grid-template-columns: repeat(12, 1fr);
    gap: 0.375em;
  }

  .sayings .button {
    grid-column: span 6;
    padding: 0;
    border-color: var(--paper-line);
    background: var(--paper-raised);
  }

  .sayings .emoji {
    grid-column: span 2;
    min-width: 44px;
    min-height: 44px;
    font-size: var(--text-title);
    font-variant-emoji: emoji;
  }

  @media (orientation: landscape) {
    .sayings .button:not(.emoji) {
      grid-column: span 3;
    }
  }
</style>
