<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { settings } from "../../storage/settings.svelte";
  import { t } from "../../text";
  import { router } from "../../ui/router.svelte";
</script>

<div class="buttons">
  <button class="button" onclick={() => router.enter("profile")}>
    <Icon name="chart" />{t("profile")}
  </button>
  <button class="button" onclick={() => router.enter(`leaders/${settings.game}`)}>
    <Icon name="crown" />{t("leaders")}
  </button>
</div>
