<script lang="ts">
  import { MAX_NAME_LENGTH } from "../../../generated/rules";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";

  /** Without `name`, it is the player's own name, which their profile takes too. */
  let { name = $bindable() }: { name?: string } = $props();
  const write = (typed: string) => (name === undefined ? (settings.name = typed) : (name = typed));
</script>

<label>
  <b>{t("your-name")}</b>
  <input
    class="field"
    autocomplete="nickname"
    maxlength={MAX_NAME_LENGTH}
    placeholder={t("your-name.placeholder")}
    bind:value={() => name ?? settings.name, write}
  />
</label>

<style>
  label {
    display: grid;
    gap: 0.25em;
  }
</style>
