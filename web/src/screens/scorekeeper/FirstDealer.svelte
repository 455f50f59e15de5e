<script lang="ts">
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";

  let { names, dealer = $bindable() }: { names: string[]; dealer: number } = $props();
</script>

<Choices
  compact
  legend={t("sheet-first-dealer")}
  options={names.map((label, seat) => ({ value: String(seat), label }))}
  value={String(dealer)}
  onchange={(seat) => (dealer = Number(seat))}
/>
