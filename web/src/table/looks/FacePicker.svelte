<!-- The player's face, which is a setting. -->
<script lang="ts">
  import { FACES, settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import Swatches from "../../ui/Swatches.svelte";
  import Face from "../../art/Face.svelte";
</script>

<Swatches
  legend={t("face")}
  options={["", ...FACES]}
  nameOf={(face) => t(`face.${face || "none"}`)}
  width="3.4em"
  bind:value={settings.face}
>
  {#snippet picture(face)}
    <span><Face seat={0} player={{ name: settings.name, bot: null, face }} /></span>
  {/snippet}
</Swatches>

<style>
  span {
    --face: 2.75em;
  }
</style>
