<script lang="ts">
  import { LEVELS } from "../../generated/rules";
  import { settings } from "../storage/settings.svelte";
  import { t } from "../text";
  import Choices from "../ui/Choices.svelte";
</script>

<div>
  <Choices
    compact
    legend={t("setup-bots")}
    options={LEVELS.map((value) => ({ value, label: t(`level-${value}`) }))}
    value={settings.level}
    onchange={(level) => (settings.level = level)}
  />
  <p class="soft">{t(`level-${settings.level}.detail`)}</p>
</div>

<style>
  p {
    margin-top: 0.375em;
  }
</style>
