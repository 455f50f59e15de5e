<!-- A button for what cannot be undone: the first press asks, and only a second one acts. -->
<script lang="ts">
  import { t } from "../text";

  interface Props {
    /** A message with the attributes `sure`, the question, and `yes`, the answer. */
    code: string;
    onsure: () => void;
  }

  const { code, onsure }: Props = $props();
  let asked = $state(false);

  function press(event: MouseEvent): void {
    if (!asked) asked = true;
    // A double tap is one press.
    else if (event.detail < 2) onsure();
  }
</script>

<div class="stack">
  <button
    class={["button", { asked }]}
    onclick={press}
    onkeydown={(event) => event.repeat && event.preventDefault()}
  >
    {t(asked ? `${code}.yes` : code)}
  </button>
  {#if asked}
    <p class="soft" role="alert" {@attach (note) => note.scrollIntoView({ block: "nearest" })}>
      {t(`${code}.sure`)}
    </p>
  {/if}
</div>

<style>
  .asked {
    border-color: var(--red-ink);
    color: var(--red-ink);
  }
</style>
