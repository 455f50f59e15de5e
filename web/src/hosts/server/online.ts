/** Who is playing. Home asks, so this stays apart from the rest of what is asked of a server. */
import type { Online } from "../../../generated/protocol";
import { request } from "./request";

export const whoIsOnline = () => request<Online>("api/online");
