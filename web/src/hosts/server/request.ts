/** One request to the server. With a body it is a POST. */
import { PROTOCOL, type Refusal } from "../../../generated/protocol";
import { fromHome } from "../../ui/addresses";

const TIMEOUT_MS = 15_000;

/** Its message is the catalogue's code for what went wrong. */
export class RequestError extends Error {}

export async function request<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(fromHome(path), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { method: "POST", body: JSON.stringify({ protocol: PROTOCOL, ...body }) }),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  const reason = (answer as Partial<Refusal> | undefined)?.reason;
  if (reason) throw new RequestError(reason.code);
  if (response?.ok && answer) return answer as T;
  // A static host answers with its own error page, or with ours.
  throw new RequestError(response && response.status < 500 ? "no-server" : "unreachable");
}
