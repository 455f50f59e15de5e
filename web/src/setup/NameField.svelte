<script lang="ts">
  import { MAX_NAME_LENGTH } from "../../generated/rules";
  import { settings } from "../settings.svelte";
  import { t } from "../text";
</script>

<label>
  <b>{t("your-name")}</b>
  <input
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

  input {
    min-width: 0;
    min-height: var(--target);
    padding: 0 0.75em;
    border: 2px solid var(--control-line);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  ::placeholder {
    color: var(--ink-soft);
  }
</style>
