<!-- A message with the seconds that are left until a time on the server's clock. -->
<script lang="ts">
  import { t } from "../../text";
  import type { Visit } from "./visit.svelte";

  const { visit, until, code }: { visit: Visit; until: number; code: string } = $props();
  const left = () => Math.ceil(visit.secondsUntil(until));

  let seconds = $derived(left());
  $effect(() => {
    const timer = setInterval(() => (seconds = left()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ urgent: seconds <= 5 }}>{t(code, { seconds })}</span>
