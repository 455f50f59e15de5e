<!-- The host's choices in one line, for everybody to see. -->
<script lang="ts">
  import type { TableOptions } from "../../../generated/protocol";
  import { t } from "../../text";

  const { options }: { options: TableOptions } = $props();
</script>

{[
  t(`level-${options.level}.bots`),
  t("terms.clock", { seconds: options.turn_seconds ?? 0 }),
  t(options.hints ? "terms.hints" : "terms.no-hints"),
  ...(options.listed ? [t("terms.listed")] : []),
].join(" · ")}
