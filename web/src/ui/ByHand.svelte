<!-- Says why something could not be shared or saved, and offers its text for copying. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../text";
  import { copy } from "./clipboard";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    why: string;
    /** A picture has none. */
    text?: string;
    /** Tries the download all the same, since a few apps do allow it. */
    ondownload?: () => void;
    onclose: () => void;
  }

  const { title, why, text, ondownload, onclose }: Props = $props();
  let copied = $state<boolean>();
  /** A whole file is slow to lay out, so it is shown only when there is no other way. */
  const shown = $derived(!ondownload || copied === false);
</script>

<Dialog {title} {onclose}>
  <div class="stack">
    <p>{why}</p>
    {#if text !== undefined}
      {#if shown}
        <textarea
          class="field"
          readonly
          rows="4"
          aria-label={t("by-hand.text")}
          value={text}
          onfocus={(event) => event.currentTarget.select()}></textarea>
      {/if}
      <button class="button primary" onclick={async () => (copied = await copy(text))}>
        {#if copied}<Icon name="check" />{/if}{t("link.copy")}
      </button>
      <p class="soft" role="status">
        {#if copied !== undefined}{t(copied ? "link.copied" : "by-hand.select")}{/if}
      </p>
    {/if}
    {#if ondownload}
      <button class="button" onclick={ondownload}>{t("no-download.anyway")}</button>
    {/if}
  </div>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }

  textarea {
    padding-block: 0.5em;
    color: inherit;
    font: inherit;
    resize: none;
  }
</style>
