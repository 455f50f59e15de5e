/** Runs Python, so that neither its start nor a bot's thinking ever holds up the page. */
import { loadPyodide, type Lockfile } from "pyodide";

import callbreakUrl from "../../../../src/hukum/bots/data/callbreak.weights?url";
import kernelUrl from "../../../../src/hukum/bots/data/kernel.wasm?url";
import spadesUrl from "../../../../src/hukum/bots/data/spades.weights?url";
import about from "../../../generated/python/about.json";
import type { Desk, Game } from "../../../generated/protocol";
import hukumUrl from "../../../generated/python/hukum.zip?url";
import runtimeUrl from "../../../generated/python/pyodide.js?url";
import wasmUrl from "../../../generated/python/pyodide.wasm?url";
import stdlibUrl from "../../../generated/python/stdlib.zip?url";

export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; json: string }
  | { type: "failed"; cause: string };

/** A `library` is a zip of Python modules that only this request needs. */
export type WorkerRequest = [desk: Desk, request: string, library?: ArrayBuffer];

type Handle = (...request: WorkerRequest) => string;

const post = (message: WorkerMessage) => postMessage(message);
const fail = (cause: unknown) => post({ type: "failed", cause: String(cause) });

const plainFetch = fetch.bind(self);
let received = 0;

async function download(url: string): Promise<Response> {
  const response = await plainFetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  count(response.clone()).catch(fail);
  return response;
}

async function count(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    const before = Math.floor((100 * received) / about.bytes);
    received += part.value.length;
    const percent = Math.floor((100 * received) / about.bytes);
    if (percent > before) post({ type: "progress", fraction: percent / 100 });
  }
}

/** Browsers compile while downloading only what is labelled WebAssembly; not all hosts do so. */
function labelled(response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  const right = response.headers.get("Content-Type") === headers["Content-Type"];
  return right ? response : new Response(response.body, { headers });
}

const bytes = (url: string) => download(url).then((response) => response.arrayBuffer());

/** What `hukum.device.kernel` expects. */
async function loadBots() {
  const [kernel, callbreak, spades] = await Promise.all([
    bytes(kernelUrl).then((code) => WebAssembly.instantiate(code)),
    bytes(callbreakUrl),
    bytes(spadesUrl),
  ]);
  const { exports } = kernel.instance;
  const memory = exports.memory as WebAssembly.Memory;
  return {
    call: (name: string, ...args: number[]) => (exports[name] as CallableFunction)(...args),
    memory: (address: number, size: number) => new Uint8Array(memory.buffer, address, size),
    weights: (game: Game) => new Uint8Array({ callbreak, spades }[game]),
  };
}

async function start(): Promise<Handle> {
  const wasm = download(wasmUrl).then(labelled);
  const stdlib = download(stdlibUrl);
  const hukum = bytes(hukumUrl);

  // Pyodide reports no progress, and hangs when its download or its compiling fails.
  // So it is handed the downloads above, and its compiling is watched.
  self.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : stdlib);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    const instance = instantiate(...args);
    instance.catch(fail);
    return instance;
  };

  const booting = import(/* @vite-ignore */ runtimeUrl).then((runtime) =>
    loadPyodide({
      indexURL: new URL(".", wasmUrl).href,
      stdLibURL: stdlibUrl,
      createPyodideModule: runtime.default,
      lockFileContents: { info: about.info, packages: {} } as unknown as Lockfile,
      env: { PYTHONPATH: "/hukum.zip" },
      fsInit: async (files) => files.writeFile("/hukum.zip", new Uint8Array(await hukum)),
    }),
  );
  const [pyodide, bots] = await Promise.all([booting, loadBots(), wasm, stdlib, hukum]);
  self.fetch = plainFetch;
  const engine = pyodide.pyimport("hukum.device.kernel").browser_engine(bots);
  const { handle } = pyodide.pyimport("hukum.device.desks").Desks(engine);
  const path = pyodide.pyimport("sys").path;
  return (desk, request, library) => {
    if (library && !path.includes("/library.zip")) {
      pyodide.FS.writeFile("/library.zip", new Uint8Array(library));
      path.append("/library.zip");
      pyodide.pyimport("hukum").__path__.append("/library.zip/hukum");
    }
    return handle(desk, request, Date.now() / 1000);
  };
}

start().then((handle) => {
  onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
    try {
      post({ type: "reply", json: handle(...data) });
    } catch (error) {
      fail(error);
    }
  };
  post({ type: "ready" });
}, fail);
