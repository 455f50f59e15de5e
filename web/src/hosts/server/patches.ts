/** Whole messages from the patches that one socket brings. See docs/protocol.md. */
import type { Frame, ServerMessage } from "../../../generated/protocol";

export class Assembler {
  #latest = new Map<string, unknown>();
  #record = "";

  whole(frame: Frame): ServerMessage {
    const message =
      frame.type === "patch"
        ? (patched(this.#latest.get(frame.of), frame.changes) as ServerMessage)
        : frame;
    this.#latest.set(message.type, message);
    if (message.type === "record") this.#record = JSON.stringify(message.record);
    if (message.type === "finished") return { ...message, record: message.record || this.#record };
    if (message.type === "update" && message.view.record === "") {
      return { ...message, view: { ...message.view, record: this.#record } };
    }
    return message;
  }
}

/** It leaves `old` as it was, since the table may still be drawing it. */
function patched(old: unknown, change: unknown): unknown {
  if (old === undefined || typeof change !== "object" || !change || Array.isArray(change)) {
    return change;
  }
  if ("=" in change) return change["="];
  const copy = Object.assign(Array.isArray(old) ? [] : {}, old) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(change)) copy[key] = patched(copy[key], inner);
  return copy;
}
