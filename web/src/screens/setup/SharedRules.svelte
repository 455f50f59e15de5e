<!-- Rules that came as a link. Nothing is stored until the player asks, and nothing is replaced. -->
<script lang="ts">
  import { startMatch } from "../../hosts/device/start";
  import { router } from "../../ui/router.svelte";
  import { addRuleSet, choose } from "../../rules/games";
  import { unpackRules, type LinkFault } from "../../rules/link";
  import { ruleText, type RuleSet } from "../../rules/rule-set";
  import { newId } from "../../storage/ids";
  import { settings } from "../../storage/settings.svelte";
  import RulesInForce from "../../table/RulesInForce.svelte";
  import { t } from "../../text";
  import Notice from "../../ui/Notice.svelte";
  import Page from "../../ui/Page.svelte";
  import { ruleSetBrief } from "../../storage/game-names";

  const { packed }: { packed: string } = $props();
  const shared = $derived(unpackRules(packed));

  function explain(fault: LinkFault): string {
    if (fault.why !== "clash") return t(`rules-link-refused.${fault.why}`, fault);
    const [first = "", second = ""] = fault.keys.map((key) => t(`rule-${key}`));
    return t("rules-link-refused.clash", { first, second });
  }

  function keep(name: string, rules: RuleSet): void {
    choose(settings, addRuleSet(settings, name, rules, newId()));
    router.go("setup");
  }
</script>

{#if "why" in shared}
  <Page title={t("rules-link")}>
    <div class="stack" role="alert">
      <h2>{t("rules-link-refused")}</h2>
      <Notice icon="warning" text={explain(shared)} />
    </div>
    {#snippet action()}
      <button class="button primary" onclick={() => router.home()}>{t("home")}</button>
    {/snippet}
  </Page>
{:else}
  {const { name, rules } = $derived(shared)}
  <Page title={t("rules-link")}>
    <div>
      <h2><bdi>{name}</bdi></h2>
      <p class="soft">{ruleSetBrief(rules)} · {t(`level-${settings.level}.bots`)}</p>
      <p class="soft">{t("rules-link.detail")}</p>
    </div>
    <div>
      <RulesInForce {rules} />
    </div>
    {#snippet action()}
      <div class="buttons">
        <button class="button" onclick={() => keep(name, rules)}>{t("rules-link.keep")}</button>
        <button class="button primary" onclick={() => startMatch(ruleText(rules))}>
          {t("start")}
        </button>
      </div>
    {/snippet}
  </Page>
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
