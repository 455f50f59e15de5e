<script lang="ts">
  import { t } from "../../text";
  import Page from "../../ui/Page.svelte";
  import NameField from "./NameField.svelte";
  import Preferences from "../../table/Preferences.svelte";
</script>

<Page title={t("settings")}>
  <NameField />
  <Preferences />
</Page>
