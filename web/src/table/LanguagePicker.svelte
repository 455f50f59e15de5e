<script lang="ts">
  import { catalogue } from "../text/catalogue.svelte";
  import { LANGUAGES } from "../text/languages";
  import { settings } from "../storage/settings.svelte";
  import { t } from "../text";
  import Choices from "../ui/Choices.svelte";
  import Notice from "../ui/Notice.svelte";

  const { bare = false }: { bare?: boolean } = $props();
  const { code, digits } = $derived(catalogue.language);
  const sample = (system: string) => new Intl.NumberFormat(`en-u-nu-${system}`).format(123);
</script>

<div class="stack">
  <Choices
    compact
    {bare}
    legend={t("language")}
    options={LANGUAGES.map(({ code, name, english }) => ({
      value: code,
      label: name,
      detail: name === english ? undefined : english,
      lang: code,
    }))}
    value={code}
    onchange={(language) => (settings.language = language)}
  />
  {#if catalogue.failed}<div role="alert">
      <Notice icon="warning" text={t("language.failed")} />
    </div>{/if}
  {#if digits !== "latn"}
    <Choices
      compact
      legend={t("digits")}
      options={["latn", digits].map((value) => ({ value, label: sample(value) }))}
      value={settings.ownDigits ? digits : "latn"}
      onchange={(value) => (settings.ownDigits = value !== "latn")}
    />
    <p class="soft">{t("language.note")}</p>
  {/if}
</div>
