/** Holds the built site to the browsers that we claim, by MDN's data. It reads the last build. */
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";

import { expect, test, vi } from "vitest";
import loadWabt from "wabt";

import { CLAIM } from "./browsers.ts";
import { BROWSERS, inScript, inStyles, isClaimed, since } from "./features.ts";

vi.setConfig({ testTimeout: 120_000 });

const ROOT = join(import.meta.dirname, "../..");
const SITE = join(ROOT, "src/hukum/webroot");
const built = (ending: string) => fs.globSync(`${SITE}/**/*.${ending}`);
const read = (path: string) => fs.readFileSync(path, "utf8");

/** Named in the build, but not needed. A key stands for all that MDN files under it. */
const OPTIONAL = [
  // Looked for before use.
  "api.AbortSignal.any_static",
  "api.Navigator.canShare",
  "api.Navigator.getBattery",
  "api.Navigator.share",
  "api.Navigator.userActivation",
  "api.Navigator.vibrate",
  "api.Navigator.wakeLock",
  "javascript.builtins.Error.stackTraceLimit",
  "javascript.builtins.Symbol.asyncDispose",
  "javascript.builtins.Symbol.dispose",
  "javascript.builtins.Uint8Array.fromHex",
  "javascript.builtins.Uint8Array.toHex",
  "webassembly.api.Suspending",
  "webassembly.api.promising_static",
  // In parts of Pyodide that the game never runs.
  "api.Document.exitPointerLock",
  "api.Element.requestPointerLock",
  "api.FileSystemFileHandle.createWritable",
  "api.Navigator.getBattery",
  "api.Window.setImmediate",
  "api.scheduler",
  // Other things of the same name.
  "api.HTMLInputElement.capture",
  "api.MIDIPort.connection",
  "api.Navigator.install",
  "javascript.builtins.SharedArrayBuffer.grow",
  // Polish, or written beside a prefixed form for the browsers that need one.
  "css.properties.cursor",
  "css.properties.font-variant-emoji",
  "css.properties.forced-color-adjust",
  "css.properties.line-clamp",
  "css.properties.resize",
  "css.properties.text-size-adjust",
  "css.properties.user-select",
];

/** What WebAssembly may use, by wabt's name and MDN's. wabt refuses every other extension. */
const EXTENSIONS = {
  bulk_memory: "webassembly.bulk-memory-operations",
  exceptions: "webassembly.exception-handling",
  multi_value: "webassembly.multi-value",
  mutable_globals: "webassembly.api.Global",
  reference_types: "webassembly.reference-types",
  sat_float_to_int: "webassembly.non-trapping-float-to-int-conversions",
  sign_extension: "webassembly.sign-extension-operations",
  simd: "webassembly.fixed-width-SIMD",
};

const NEEDED = [
  ...new Set([
    ...built("css").flatMap((path) => inStyles(read(path))),
    ...built("js").flatMap((path) => inScript(read(path))),
    ...Object.values(EXTENSIONS),
    "api.Worker.Worker.ecmascript_modules",
  ]),
].filter(
  (key) => !key.includes(".-") && !OPTIONAL.some((each) => `${key}.`.startsWith(`${each}.`)),
);

const described = (key: string) =>
  `${key}: ${BROWSERS.map((name) => `${name} ${since(key, name)}`).join(", ")}`;

test("features that are too new are found", () => {
  const script = "a.union(b); Object.groupBy(c); new URLPattern(); d.map(e); f.union";
  expect(inScript(script).filter((key) => !isClaimed(key))).toEqual([
    "javascript.builtins.Set.union",
    "javascript.builtins.Object.groupBy",
    "api.URLPattern",
  ]);
  const styles = "@scope { a:popover-open { color: light-dark(red, tan); field-sizing: content } }";
  expect(inStyles(styles).filter((key) => !isClaimed(key))).toEqual([
    "css.at-rules.scope",
    "css.selectors.popover-open",
    "css.types.color.light-dark",
    "css.properties.field-sizing",
    "css.properties.field-sizing.content",
  ]);
  expect(() => inScript("/[a--b]/v")).toThrow();
});

test("the browsers that we claim have all that the scripts and styles need", () => {
  expect(NEEDED).toEqual(expect.arrayContaining(["css.selectors.has", "api.CompressionStream"]));
  expect(NEEDED.filter((key) => !isClaimed(key)).map(described)).toEqual([]);
});

test("Python and the kernel use no other extension of WebAssembly", async () => {
  const wabt = await loadWabt();
  const allowed = Object.fromEntries(Object.keys(EXTENSIONS).map((name) => [name, true]));
  expect(built("wasm")).toHaveLength(2);
  for (const path of built("wasm")) {
    const module = wabt.readWasm(fs.readFileSync(path), allowed);
    module.validate();
    module.destroy();
    // wabt does not tell the first kind of exceptions from the later one, but Node does.
    const compile = "new WebAssembly.Module(fs.readFileSync(process.argv[1]))";
    execFileSync(process.execPath, ["--no-experimental-wasm-exnref", "-e", compile, path]);
  }
});

test("the page's check turns away each browser that lacks something, and none that we claim", () => {
  const check = read(join(ROOT, "web/public/check-browser.js"));
  const tested = check.match(/(?<=\/\/ )[\w-]+(\.[\w-]+)+$/gm) ?? [];
  expect(tested.filter((key) => !isClaimed(key))).toEqual([]);
  for (const name of BROWSERS) {
    const oldestLetIn = Math.max(...tested.map((key) => since(key, name)));
    expect(NEEDED.filter((key) => since(key, name) > oldestLetIn).map(described)).toEqual([]);
  }
});

test("the README and the page make the same claim", () => {
  expect(read(join(ROOT, "README.md")).replace(/\s+/g, " ")).toContain(CLAIM);
  expect(read(join(SITE, "index.html"))).toContain(CLAIM);
});
