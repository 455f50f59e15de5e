/** The page's side of the worker that runs Python. */
import { untrack } from "svelte";

import callbreakUrl from "../../../../src/hukum/bots/data/callbreak.weights?url";
import spadesUrl from "../../../../src/hukum/bots/data/spades.weights?url";
import type {
  ArchiveReply,
  ArchiveRequest,
  DeviceReply,
  DeviceRequest,
  Game,
  Service,
  StudyReply,
  StudyRequest,
} from "../../../generated/protocol";
import { sizes } from "../../../generated/python/about.json";
import { GAMES } from "../../rules/rule-set";
import type { Files, WorkerMessage, WorkerRequest } from "./worker";

/** A load that makes no progress for this long has failed, even on a very slow phone. */
const STALL_MS = 60_000;
/** The weights follow Python's own files, and so come down while it starts. */
const WEIGHTS_FROM = 0.95;
const WEIGHTS: Record<Game, string> = { callbreak: callbreakUrl, spades: spadesUrl };

class Engine {
  progress = $state(0);
  /** Above 0 while a table's weights have yet to come. */
  weightsDue = $state(0);

  #python = $state<"idle" | "loading" | "ready" | "failed">("idle");
  /** The calls whose weights could not be fetched. Each goes on when its function is called. */
  #retries = $state.raw<(() => void)[]>([]);
  #worker: Worker | undefined;
  #calls = new Map<number, { request: WorkerRequest; resolve: (reply: unknown) => void }>();
  #lastId = 0;
  #weights: Partial<Record<Game, Promise<ArrayBuffer | undefined>>> = {};
  #given: Game[] = [];
  #allowWeights = () => {};
  #weightsAllowed = new Promise<void>((resolve) => (this.#allowWeights = resolve));
  #stall: ReturnType<typeof setTimeout> | undefined;
  #hasRun = false;

  readonly state = $derived(this.#retries.length ? "failed" : this.#python);

  /** Also tries again whatever has failed. */
  start(): void {
    for (const retry of this.#retries) retry();
    this.#retries = [];
    if (this.#python === "loading" || this.#python === "ready") return;
    // A worker that failed in play took its lessons and studies with it.
    if (this.#hasRun) return location.reload();
    this.#python = "loading";
    this.#report(0);
    this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.#receive(data);
    this.#worker.onerror = (event) => this.#fail(event.message ?? "the worker did not load");
  }

  /**
   * Answered once Python runs, and has the weights that the request may need: for a table, those of
   * `game`. A call outlasts a failed load and its retry.
   */
  call(request: DeviceRequest, service?: "table" | "exercise", game?: Game): Promise<DeviceReply>;
  call(request: StudyRequest, service: "study"): Promise<StudyReply>;
  call(request: ArchiveRequest, service: "archive", library?: ArrayBuffer): Promise<ArchiveReply>;
  async call(data: { op: string }, service: Service = "table", needed?: Game | ArrayBuffer) {
    const files: Files = typeof needed === "object" ? { library: needed } : {};
    const mayThink = service === "exercise" || service === "study" || data.op === "grade";
    const games = typeof needed === "string" ? [needed] : mayThink ? GAMES : [];
    const weights = await Promise.all(games.map((game) => this.#insistOnWeights(game)));
    for (const [at, game] of games.entries()) {
      if (this.#given.includes(game)) continue;
      this.#given.push(game);
      files[game] = weights[at];
    }
    const id = ++this.#lastId;
    const request: WorkerRequest = [service, JSON.stringify(data), id, files];
    return new Promise<unknown>((resolve) => {
      this.#calls.set(id, { request, resolve });
      if (this.#python === "ready") this.#worker?.postMessage(request);
    });
  }

  /** Fetches a game's weights for a table that is on screen. */
  async wantWeights(game: Game): Promise<void> {
    if (this.#given.includes(game)) return;
    untrack(() => this.weightsDue++);
    await this.fetchWeights(game);
    this.weightsDue--;
  }

  /** Undefined if they cannot be had just now. */
  fetchWeights(game: Game): Promise<ArrayBuffer | undefined> {
    return (this.#weights[game] ??= this.#weightsAllowed
      .then(() => fetch(WEIGHTS[game], { signal: AbortSignal.timeout(3 * STALL_MS) }))
      .then((response) => response.arrayBuffer())
      .catch(() => undefined)
      .then((bytes) => (bytes?.byteLength === sizes[game] ? bytes : this.#forget(game))));
  }

  #forget(game: Game): undefined {
    this.#weights[game] = undefined;
  }

  async #insistOnWeights(game: Game): Promise<ArrayBuffer> {
    for (;;) {
      const weights = await this.fetchWeights(game);
      if (weights) return weights;
      await new Promise<void>((retry) => (this.#retries = [...this.#retries, retry]));
    }
  }

  #receive(message: WorkerMessage): void {
    if (message.type === "reply") {
      this.#calls.get(message.id)?.resolve(JSON.parse(message.json));
      this.#calls.delete(message.id);
    } else if (message.type === "failed") this.#fail(message.cause);
    else if (message.type === "progress") this.#report(message.fraction);
    else {
      clearTimeout(this.#stall);
      this.#python = "ready";
      this.#hasRun = true;
      performance.mark("python-ready");
      for (const { request } of this.#calls.values()) this.#worker?.postMessage(request);
    }
  }

  #report(progress: number): void {
    if (this.#python !== "loading") return;
    this.progress = progress;
    if (progress >= WEIGHTS_FROM) this.#allowWeights();
    clearTimeout(this.#stall);
    this.#stall = setTimeout(() => this.#fail("the load stalled"), STALL_MS);
  }

  #fail(cause: string): void {
    console.error(`Python stopped: ${cause}`);
    clearTimeout(this.#stall);
    this.#worker?.terminate();
    this.#python = "failed";
  }
}

export const engine = new Engine();
