/** A table that is never stored: a lesson or a puzzle. */
import type {
  Command,
  DeviceRequest,
  HostMessage,
  LessonRequest,
} from "../../../generated/protocol";
import { engine } from "../../hosts/device/engine.svelte";
import type { Connection } from "../../hosts/connection";

/** Python holds one exercise at a time, so the work of all connections takes turns. */
let queue = Promise.resolve();

export class LessonConnection implements Connection {
  #request: LessonRequest;
  #overhear: (message: HostMessage) => void;
  #reject: (cause: string) => void;
  #receive: ((message: HostMessage) => void) | undefined;

  constructor(
    request: LessonRequest,
    overhear: (message: HostMessage) => void,
    reject: (cause: string) => void,
  ) {
    this.#request = request;
    this.#overhear = overhear;
    this.#reject = reject;
  }

  open(receive: (message: HostMessage) => void): void {
    this.#receive = receive;
    this.#enqueue(this.#request);
  }

  send(command: Command): void {
    this.#enqueue({ op: "command", command, warn: false });
  }

  close(): void {
    this.#receive = undefined;
  }

  #enqueue(request: DeviceRequest): void {
    queue = queue.then(() => this.#run(request)).catch(reportError);
  }

  async #run(request: DeviceRequest): Promise<void> {
    if (!this.#receive) return;
    const reply = await engine.call(request, "exercise");
    if (reply.type === "rejection") return this.#reject(reply.cause);
    if (reply.type === "not-held") return;
    for (const message of reply.messages) {
      this.#overhear(message);
      this.#receive?.(message);
    }
    if (reply.bot_to_move) await this.#run({ op: "bot", small: true });
  }
}
