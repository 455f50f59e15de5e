<!-- A group of house rules, each with all that it can be, in the words of set-up. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import { houseRules, samples } from "../../rules/rule-set";
  import { ruleWords } from "../../rules/rule-words";
  import { t } from "../../text";

  const { game, group }: { game: Game; group: string } = $props();
</script>

<dl>
  {#each houseRules(game).filter((rule) => rule.group === group) as rule (rule.key)}
    <dt>{t(`rule-${rule.key}`)}</dt>
    {#each samples(rule) as value (value)}
      <dd>
        {ruleWords(rule, value)}
        <span class="soft">{ruleWords(rule, value, ".example")}</span>
      </dd>
    {/each}
  {/each}
</dl>

<style>
  dl {
    padding: 0 0.75em 0.75em;
    line-height: 1.2;
  }

  dt {
    color: var(--red-ink);
    font-weight: 700;
  }

  dd + dt {
    margin-top: var(--gutter);
  }

  dd {
    margin-top: 0.375em;
    font-weight: 600;
  }

  span {
    display: block;
    font-weight: 500;
  }
</style>
