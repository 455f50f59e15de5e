<script lang="ts">
  import { spokenCode } from "../../hosts/server/api";
  import type { Visit } from "./visit.svelte";
  import WaysIn from "./WaysIn.svelte";

  const { visit }: { visit: Visit } = $props();
</script>

<WaysIn words="invite" link={visit.link} code={spokenCode(visit.code)} />
