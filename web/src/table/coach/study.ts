/** Long work in Python, asked for a step at a time. To stop it, stop asking. */
import type {
  ExplainRequest,
  Finding,
  ReviewRequest,
  RivalRequest,
  Rivalry,
} from "../../../generated/protocol";
import { engine } from "../../hosts/device/engine.svelte";
import { newId } from "../../storage/ids";

type Request = Omit<ReviewRequest, "id"> | Omit<RivalRequest, "id"> | Omit<ExplainRequest, "id">;

/** Throws the cause if Python rejects the record. */
export async function* study(request: Request, signal: AbortSignal): AsyncGenerator<Finding> {
  if (engine.state === "idle") engine.start();
  const id = newId();
  let reply = await engine.call({ ...request, id }, "study");
  while (!signal.aborted) {
    if (reply.type === "rejection") throw new Error(reply.cause);
    if (reply.done) return;
    if (reply.finding) yield reply.finding;
    reply = await engine.call({ op: "step", id }, "study");
  }
}

/** How the player and `expert` did with the same cards. Nothing, if it was stopped. */
export async function rivalry(record: string, seat: number, deal: number, signal: AbortSignal) {
  let found: Rivalry | undefined;
  for await (const finding of study({ op: "rival", record, seat, deal }, signal)) {
    if (finding.type === "rivalry") found = finding;
  }
  return found;
}
