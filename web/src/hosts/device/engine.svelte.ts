/** The page's side of the worker that runs Python. */
import type {
  ArchiveReply,
  ArchiveRequest,
  Desk,
  DeviceReply,
  DeviceRequest,
  StudyReply,
  StudyRequest,
} from "../../../generated/protocol";
import type { WorkerMessage, WorkerRequest } from "./worker";

/** A load that makes no progress for this long has failed, even on a very slow phone. */
const STALL_MS = 60_000;

class Engine {
  state = $state<"idle" | "loading" | "ready" | "failed">("idle");
  progress = $state(0);

  #worker: Worker | undefined;
  #calls: { request: WorkerRequest; resolve: (reply: unknown) => void }[] = [];
  #stall: ReturnType<typeof setTimeout> | undefined;
  #hasRun = false;

  start(): void {
    if (this.state === "loading" || this.state === "ready") return;
    // A worker that failed in play took the open table with it, so begin again from the save.
    if (this.#hasRun) return location.reload();
    this.state = "loading";
    this.#report(0);
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event.message ?? "the worker did not load");
  }

  /** Answered in order, once Python runs. A call outlasts a failed load and its retry. */
  call(request: DeviceRequest, desk?: "exercise"): Promise<DeviceReply>;
  call(request: StudyRequest, desk: "study"): Promise<StudyReply>;
  call(request: ArchiveRequest, desk: "archive", library?: ArrayBuffer): Promise<ArchiveReply>;
  call(data: object, desk: Desk = "table", library?: ArrayBuffer): Promise<unknown> {
    return new Promise((resolve) => {
      const request: WorkerRequest = [desk, JSON.stringify(data), library];
      this.#calls.push({ request, resolve });
      if (this.state === "ready") this.#worker?.postMessage(request);
    });
  }

  #receive(message: WorkerMessage): void {
    if (message.type === "reply") this.#calls.shift()?.resolve(JSON.parse(message.json));
    else if (message.type === "failed") this.#fail(message.cause);
    else if (message.type === "progress") this.#report(message.fraction);
    else {
      clearTimeout(this.#stall);
      this.state = "ready";
      this.#hasRun = true;
      performance.mark("python-ready");
      for (const { request } of this.#calls) this.#worker?.postMessage(request);
    }
  }

  #report(progress: number): void {
    if (this.state !== "loading") return;
    this.progress = progress;
    clearTimeout(this.#stall);
    this.#stall = setTimeout(() => this.#fail("the load stalled"), STALL_MS);
  }

  #fail(cause: string): void {
    console.error(`Python stopped: ${cause}`);
    clearTimeout(this.#stall);
    this.#worker?.terminate();
    this.state = "failed";
  }
}

export const engine = new Engine();
