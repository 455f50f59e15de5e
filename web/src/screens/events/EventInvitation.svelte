<script lang="ts">
  import { spokenEventCode } from "../../hosts/server/events";
  import WaysIn from "../online/WaysIn.svelte";
  import type { Attendance } from "./attendance.svelte";

  const { attendance }: { attendance: Attendance } = $props();
</script>

<WaysIn words="event-invite" link={attendance.link} code={spokenEventCode(attendance.code)} />
