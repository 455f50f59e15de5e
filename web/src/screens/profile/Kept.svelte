<script lang="ts">
  import { MATCH_DAYS, PROFILE_DAYS, REPORT_DAYS } from "../../../generated/protocol";
  import { t } from "../../text";
</script>

<section class="stack">
  <h2>{t("server-keeps")}</h2>
  <p class="soft">{t("server-keeps.profile", { days: PROFILE_DAYS })}</p>
  <p class="soft">{t("server-keeps.matches", { days: MATCH_DAYS, reports: REPORT_DAYS })}</p>
  <p class="soft">{t("server-keeps.seen")}</p>
</section>
