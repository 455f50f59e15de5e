/** Writes notices.txt: the licence of Hukum and of everything that the client bundles. */
import * as fs from "node:fs";
import { join } from "node:path";

import type { Plugin } from "vite";

const WEB = join(import.meta.dirname, "..");
// These end up in the service worker or the page without being listed as dependencies.
const INDIRECT = [
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
  "esm-env",
];

interface Package {
  name: string;
  version: string;
  license: string;
  dependencies?: Record<string, string>;
}

export function notices(): Plugin {
  return {
    name: "hukum:notices",
    apply: "build",
    generateBundle() {
      const names = [...Object.keys(describe(WEB).dependencies ?? {}), ...INDIRECT].sort();
      const parts = [
        read(WEB, "../LICENSE"),
        read(WEB, "../NOTICES.md"),
        ...names.map(notice),
        decoderNotice(),
      ];
      const source = "\ufeff" + parts.join(`\n${"=".repeat(80)}\n\n`);
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}

function notice(name: string): string {
  const folder = join(WEB, "node_modules", name);
  const { version, license } = describe(folder);
  const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? read(folder, file) : ""}`;
}

/** The one Python package in the client. Its licence is installed beside it. */
function decoderNotice(): string {
  const cwd = join(process.env.HUKUM_DECODER ?? "", "..");
  const [file = ""] = fs.globSync("charset_normalizer-*.dist-info/**/LICENSE", { cwd });
  return `charset-normalizer (MIT)\n\n${read(cwd, file)}`;
}

function describe(folder: string): Package {
  return JSON.parse(read(folder, "package.json")) as Package;
}

function read(folder: string, file: string): string {
  return fs.readFileSync(join(folder, file), "utf8");
}
