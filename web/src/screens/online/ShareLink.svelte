<!-- A link in view, with a button to pass it on. -->
<script lang="ts">
  import Share from "../../ui/Share.svelte";

  const { link, label }: { link: string; label: string } = $props();
</script>

<div class="beside">
  <input
    class="field"
    readonly
    value={link}
    aria-label={label}
    onfocus={(event) => event.currentTarget.select()}
  />
  <Share text={link} isLink />
</div>

<style>
  input {
    font-size: var(--text-small);
    text-overflow: ellipsis;
  }
</style>
