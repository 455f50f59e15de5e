<!-- How the table behaves and looks. Unlike the rules, these can change in mid-match. -->
<script lang="ts">
  import type { Suit } from "../../generated/protocol";
  import { catalogue } from "../text/catalogue.svelte";
  import { RANK_ORDERS, settings, SPEEDS, SUIT_ORDERS, THEMES } from "../storage/settings.svelte";
  import { SYMBOLS, t } from "../text";
  import Choices from "../ui/Choices.svelte";
  import Switch from "../ui/Switch.svelte";
  import LanguagePicker from "./LanguagePicker.svelte";
  import FacePicker from "./looks/FacePicker.svelte";
  import LooksPicker from "./looks/LooksPicker.svelte";
</script>

<div>
  <LanguagePicker />
  <FacePicker />
  {#if catalogue.language.code === "en"}
    <Switch label={t("books")} detail={t("books.detail")} bind:checked={settings.books} />
  {/if}
  <Choices
    compact
    legend={t("speed")}
    options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
    value={settings.speed}
    onchange={(speed) => (settings.speed = speed)}
  />
  <Switch label={t("sound")} bind:checked={settings.sound} />
  {#if "vibrate" in navigator}<Switch label={t("haptics")} bind:checked={settings.haptics} />{/if}
  <Switch label={t("turn-cue")} detail={t("turn-cue.detail")} bind:checked={settings.turnCue} />
  <Switch label={t("auto-play")} detail={t("auto-play.detail")} bind:checked={settings.autoPlay} />
  <Switch label={t("one-tap")} detail={t("one-tap.detail")} bind:checked={settings.oneTap} />
  <Choices
    compact
    legend={t("suit-order")}
    options={SUIT_ORDERS.map((value) => ({
      value,
      label: [...value].map((suit) => SYMBOLS[suit as Suit]).join(""),
    }))}
    value={settings.suitOrder}
    onchange={(order) => (settings.suitOrder = order)}
  />
  <Choices
    compact
    legend={t("rank-order")}
    options={RANK_ORDERS.map((value) => ({ value, label: t(`rank-order.${value}`) }))}
    value={settings.rankOrder}
    onchange={(order) => (settings.rankOrder = order)}
  />
  <Switch label={t("banter")} detail={t("banter.detail")} bind:checked={settings.banter} />

  <h3>{t("settings-coach")}</h3>
  {#each ["tracker", "warn", "claim"] as const as aid (aid)}
    <Switch label={t(`aid-${aid}`)} detail={t(`aid-${aid}.detail`)} bind:checked={settings[aid]} />
  {/each}

  <h3>{t("settings-looks")}</h3>
  <LooksPicker />
  <Choices
    compact
    legend={t("theme")}
    options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
    value={settings.theme}
    onchange={(theme) => (settings.theme = theme)}
  />
  <Switch
    label={t("four-colours")}
    detail={t("four-colours.detail")}
    bind:checked={settings.fourColours}
  />
  <Switch label={t("large-cards")} bind:checked={settings.largeCards} />
  <Switch
    label={t("left-handed")}
    detail={t("left-handed.detail")}
    bind:checked={settings.leftHanded}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
  }

  h3 {
    margin-top: var(--gap);
    color: var(--red-ink);
  }
</style>
