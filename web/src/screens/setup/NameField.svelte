<script lang="ts">
  import { MAX_NAME_LENGTH } from "../../../generated/rules";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
</script>

<label>
  <b>{t("your-name")}</b>
  <input
    class="field"
    autocomplete="nickname"
    maxlength={MAX_NAME_LENGTH}
    placeholder={t("your-name.placeholder")}
    bind:value={settings.name}
  />
</label>

<style>
  label {
    display: grid;
    gap: 0.25em;
  }
</style>
