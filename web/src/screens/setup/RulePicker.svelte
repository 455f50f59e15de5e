<!-- A game and its house rules, for a friends' table or a score sheet. -->
<script lang="ts">
  import type { RuleSet } from "../../rules/rule-set";
  import GameList from "./GameList.svelte";
  import RuleEditor from "./RuleEditor.svelte";

  interface Props {
    rules: RuleSet;
    onchange: (rules: RuleSet) => void;
    folded?: boolean;
  }

  const { rules, onchange, folded }: Props = $props();
</script>

<GameList {rules} {onchange} brief />
<RuleEditor {rules} {onchange} {folded} />
