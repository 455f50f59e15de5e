<!-- Switches a screen that exists for each game. -->
<script lang="ts">
  import type { Game } from "../../../generated/protocol";
  import { router } from "../../ui/router.svelte";
  import { t } from "../../text";
  import Choices from "../../ui/Choices.svelte";

  const { game, screen }: { game: Game; screen: string } = $props();
</script>

<Choices
  compact
  legend={t("setup-game")}
  options={(["callbreak", "spades"] as const).map((value) => ({
    value,
    label: t(`preset-${value}`),
  }))}
  value={game}
  onchange={(other) => router.go(`${screen}/${other}`)}
/>
