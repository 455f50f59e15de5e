<!-- How the table behaves. Unlike the rules, these can change in mid-match. -->
<script lang="ts">
  import { settings, SPEEDS } from "../settings.svelte";
  import { t } from "../text";
  import Choices from "../ui/Choices.svelte";
  import Switch from "../ui/Switch.svelte";
</script>

<div>
  <Choices
    compact
    legend={t("speed")}
    options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
    value={settings.speed}
    onchange={(speed) => (settings.speed = speed)}
  />
  <Switch label={t("sound")} bind:checked={settings.sound} />
  <Switch label={t("auto-play")} detail={t("auto-play.detail")} bind:checked={settings.autoPlay} />
  <Switch label={t("one-tap")} detail={t("one-tap.detail")} bind:checked={settings.oneTap} />
  {#each ["tracker", "warn", "claim"] as const as aid (aid)}
    <Switch label={t(`aid-${aid}`)} detail={t(`aid-${aid}.detail`)} bind:checked={settings[aid]} />
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.75em;
  }
</style>
