/** Puts Pyodide, and the Python that it will run, where the worker imports them from. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, parse } from "node:path";

import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";

const WEB = join(import.meta.dirname, "..");
const SOURCE = join(WEB, "../src");
const DATA = join(SOURCE, "hukum/bots/data");
const PYODIDE = join(WEB, "node_modules/pyodide");
const OUT = join(WEB, "generated/python");

/** Where charset_normalizer is installed. hatch_build.py finds it. */
const DECODER = process.env.HUKUM_DECODER ?? "";

const SCRIPTS = ["pack.py", "sitecustomize.py"];

export function python(): Plugin {
  return { name: "hukum:python", apply: "build", buildStart: pack };
}

async function pack(): Promise<void> {
  const scripts = SCRIPTS.map((name) => [name, fs.readFileSync(join(WEB, "build", name))] as const);
  const lock = fs.readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8");
  const sources = fs
    .globSync("hukum/{*.py,{game,sheets,bots,coach,table,device}/**/*.{py,wasm,weights}}", {
      cwd: SOURCE,
    })
    .sort();
  const hash = createHash("sha256")
    .update(lock)
    .update(fs.readFileSync(join(DECODER, "version.py")));
  for (const [, script] of scripts) hash.update(script);
  for (const name of sources) hash.update(name).update(fs.readFileSync(join(SOURCE, name)));
  const version = hash.digest("hex").slice(0, 16);
  const stamp = join(OUT, `${version}.stamp`);
  if (fs.existsSync(stamp)) return;

  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/build" },
    fsInit: async (files) => {
      files.mkdir("/build");
      for (const [name, script] of scripts) files.writeFile(`/build/${name}`, script);
    },
  });
  pyodide.mountNodeFS("/source", SOURCE);
  pyodide.mountNodeFS("/libraries/charset_normalizer", DECODER);
  pyodide.pyimport("pack").main();

  fs.rmSync(OUT, { recursive: true, force: true });
  fs.mkdirSync(OUT, { recursive: true });
  for (const name of ["stdlib.zip", "hukum.zip", "reader.zip"]) {
    fs.writeFileSync(join(OUT, name), pyodide.FS.readFile(`/${name}`));
  }
  fs.copyFileSync(join(PYODIDE, "pyodide.asm.wasm"), join(OUT, "pyodide.wasm"));
  // Many hosts do not know that .mjs is JavaScript.
  fs.copyFileSync(join(PYODIDE, "pyodide.asm.mjs"), join(OUT, "pyodide.js"));

  const downloads = [
    ...["stdlib.zip", "hukum.zip", "pyodide.wasm"].map((name) => join(OUT, name)),
    ...["kernel.wasm", "callbreak.weights", "spades.weights"].map((name) => join(DATA, name)),
  ];
  const sizes = Object.fromEntries(
    downloads.map((path) => [parse(path).name, fs.statSync(path).size]),
  );
  const { info } = JSON.parse(lock) as { info: unknown };
  fs.writeFileSync(join(OUT, "about.json"), JSON.stringify({ version, sizes, info }));
  fs.writeFileSync(stamp, "");
}
