<!-- Other rules for something that has some already. Nothing changes until they are saved. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import Notice from "../../ui/Notice.svelte";
  import type { RuleSet } from "../../rules/rule-set";
  import { numbersAreTaken } from "./refusals";
  import RulePicker from "./RulePicker.svelte";

  interface Props {
    rules: RuleSet;
    /** It closes the dialog, or else gives the reason that these rules will not do. */
    onsave: (rules: RuleSet) => Promise<string | undefined> | undefined;
    onclose: () => void;
  }

  const { rules, onsave, onclose }: Props = $props();
  let chosen = $state.raw<RuleSet>(
    untrack(() => ({ game: rules.game, values: rules.values, preset: rules.preset })),
  );
  let fault = $state<string>();

  async function save(): Promise<void> {
    if (numbersAreTaken()) fault = await onsave(chosen);
  }
</script>

<Dialog title={t("change-rules")} {onclose}>
  <div class="picker">
    <RulePicker rules={chosen} folded onchange={(changed) => ([chosen, fault] = [changed, ""])} />
  </div>
  {#snippet action()}
    {#if fault}<div role="alert"><Notice icon="warning" text={fault} /></div>{/if}
    <button class="button primary" onclick={save}>
      {t("save")}
    </button>
  {/snippet}
</Dialog>

<style>
  .picker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }
</style>
