/** Runs Python, so that neither its start nor a bot's thinking ever holds up the page. */
import { loadPyodide, type Lockfile } from "pyodide";

import kernelUrl from "../../../../src/hukum/bots/data/kernel.wasm?url";
import { info, sizes } from "../../../generated/python/about.json";
import type { Game, Service } from "../../../generated/protocol";
import hukumUrl from "../../../generated/python/hukum.zip?url";
import runtimeUrl from "../../../generated/python/pyodide.js?url";
import wasmUrl from "../../../generated/python/pyodide.wasm?url";
import stdlibUrl from "../../../generated/python/stdlib.zip?url";

export type WorkerMessage =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "reply"; id: number; json: string }
  | { type: "failed"; cause: string };

/** What comes with the first request to need it: a game's weights, or a zip of more modules. */
export type Files = Partial<Record<Game | "library", ArrayBuffer>>;

export type WorkerRequest = [service: Service, request: string, id: number, files: Files];

const URLS = { pyodide: wasmUrl, stdlib: stdlibUrl, hukum: hukumUrl, kernel: kernelUrl };
const TOTAL = sizes.pyodide + sizes.stdlib + sizes.hukum + sizes.kernel;

const post = (message: WorkerMessage) => postMessage(message);
const fail = (cause: unknown) => post({ type: "failed", cause: String(cause) });

const given: Files = {};
let received = 0;

function count(bytes: number): void {
  const before = Math.floor((100 * received) / TOTAL);
  received += bytes;
  const percent = Math.floor((100 * received) / TOTAL);
  if (percent > before) post({ type: "progress", fraction: percent / 100 });
}

/** The size tells the file from what a network may send in its place, such as a log-in page. */
async function download(name: keyof typeof URLS, type = ""): Promise<Blob> {
  const response = await fetch(URLS[name]);
  if (!response.ok) throw new Error(`${URLS[name]}: HTTP ${response.status}`);
  const [reader, parts] = [response.body?.getReader(), [] as BlobPart[]];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  const file = new Blob(parts, { type });
  if (file.size !== sizes[name]) throw new Error(`${URLS[name]} is damaged`);
  return file;
}

/** What `hukum.device.kernel` expects. */
async function loadBots() {
  const code = await (await download("kernel")).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(code)).instance;
  const memory = exports.memory as WebAssembly.Memory;
  return {
    call: (name: string, ...args: number[]) => (exports[name] as CallableFunction)(...args),
    memory: (address: number, size: number) => new Uint8Array(memory.buffer, address, size),
    weights: (game: Game) => new Uint8Array(given[game] ?? new ArrayBuffer()),
  };
}

/**
 * Pyodide reports no progress, hangs when a download fails, and needs its host to know the type of
 * WebAssembly. So its files are downloaded here, and it is given the addresses of the copies.
 */
async function loadPython() {
  const [wasm, stdlib, hukum, runtime] = await Promise.all([
    download("pyodide", "application/wasm").then(URL.createObjectURL),
    download("stdlib").then(URL.createObjectURL),
    download("hukum").then((file) => file.arrayBuffer()),
    import(/* @vite-ignore */ runtimeUrl),
  ]);
  const pyodide = await loadPyodide({
    // The name of the file that it asks for ends up in the fragment, which counts for nothing.
    indexURL: `${wasm}#/`,
    stdLibURL: stdlib,
    createPyodideModule: runtime.default,
    lockFileContents: { info, packages: {} } as unknown as Lockfile,
    env: { PYTHONPATH: "/hukum.zip" },
    fsInit: async (files) => files.writeFile("/hukum.zip", new Uint8Array(hukum)),
  });
  for (const address of [wasm, stdlib]) URL.revokeObjectURL(address);
  return pyodide;
}

async function start(): Promise<void> {
  const [pyodide, bots] = await Promise.all([loadPython(), loadBots()]);
  const engine = pyodide.pyimport("hukum.device.kernel").browser_engine(bots);
  const { handle } = pyodide.pyimport("hukum.device.services").Services(engine);

  function addLibrary(zip: ArrayBuffer): void {
    pyodide.FS.writeFile("/library.zip", new Uint8Array(zip));
    pyodide.pyimport("sys").path.append("/library.zip");
    pyodide.pyimport("hukum").__path__.append("/library.zip/hukum");
  }

  // Python answers a request that fails. What is thrown here means that Python itself has stopped.
  onmessage = ({ data: [service, request, id, files] }: MessageEvent<WorkerRequest>) => {
    try {
      if (files.library && !given.library) addLibrary(files.library);
      Object.assign(given, files);
      post({ type: "reply", id, json: handle(service, request, Date.now() / 1000) });
    } catch (error) {
      fail(error);
    }
  };
  post({ type: "ready" });
}

start().catch(fail);
