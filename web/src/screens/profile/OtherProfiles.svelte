<!-- The ways to another profile: its recovery code, or having been used here before. -->
<script lang="ts">
  import { dropProfile } from "../../hosts/server/profile";
  import type { Held } from "../../storage/profile";
  import { t } from "../../text";
  import Person from "./Person.svelte";

  interface Props {
    others: Held[];
    onoffer: (code: string) => void;
    onchange: () => void;
  }

  const { others, onoffer, onchange }: Props = $props();
  let code = $state("");
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), onoffer(code))}>
  <h2>{t("other-profile")}</h2>
  <label class="stack">
    <span class="soft">{t("other-profile.code")}</span>
    <input class="field" inputmode="numeric" autocomplete="off" required bind:value={code} />
  </label>
  <button class="button">{t("other-profile.find")}</button>
  {#each others as { secret, name, face, isLost } (secret)}
    <Person {name} {face} detail={t(isLost ? "other-profile.lost" : "other-profile.earlier")}>
      <button type="button" class="button" onclick={() => onoffer(secret)}>
        {t("other-profile.use")}
      </button>
    </Person>
    {#if isLost}
      <button type="button" class="button" onclick={() => dropProfile(secret).then(onchange)}>
        {t("other-profile.forget")}
      </button>
    {/if}
  {/each}
</form>
