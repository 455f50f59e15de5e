/** Has this table's or event's address say that it is reconnecting, if it is opened in an outage. */
import { t } from "../../text";
import { catalogue } from "../../text/catalogue.svelte";
import { fromHome } from "../../ui/addresses";
import { serviceWorkers } from "../offline.svelte";

export function prepareForOutage(folder: "t/" | "e/"): void {
  const words = new URLSearchParams({
    language: catalogue.language.code,
    title: t("reconnecting"),
    detail: t("connecting.detail"),
    home: t("home"),
  });
  serviceWorkers()
    ?.register(fromHome(`outage.js?${words}`), { scope: fromHome(folder) })
    .catch(() => undefined);
}
