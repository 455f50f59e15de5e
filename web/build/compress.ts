/** Leaves a Brotli and a gzip copy beside each file, for the server to send as they are. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import * as zlib from "node:zlib";

import type { Plugin } from "vite";

const CACHE = join(import.meta.dirname, "../node_modules/.cache/compress");
/** Those that are packed already, and those that the site's address has yet to be written into. */
const LEFT_ALONE = /\.(br|gz|jpg|png|woff2|html|xml)$|^robots/;

const ENCODERS = {
  // Quality 11 takes three times as long on Pyodide, for a file 2% smaller.
  br: (data: Buffer) =>
    promisify(zlib.brotliCompress)(data, {
      params: {
        [zlib.constants.BROTLI_PARAM_QUALITY]: data.length > 2 ** 22 ? 10 : 11,
        [zlib.constants.BROTLI_PARAM_LGWIN]: 24,
      },
    }),
  gz: (data: Buffer) => promisify(zlib.gzip)(data, { level: 9 }),
};

export function compress(): Plugin {
  let folder = "";
  return {
    name: "hukum:compress",
    apply: "build",
    configResolved(config) {
      folder = resolve(config.root, config.build.outDir);
    },
    closeBundle: {
      // After the service worker has been written.
      order: "post",
      sequential: true,
      async handler() {
        fs.mkdirSync(CACHE, { recursive: true });
        const files = fs
          .readdirSync(folder, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile() && !LEFT_ALONE.test(entry.name));
        await Promise.all(files.map((entry) => writeCopies(join(entry.parentPath, entry.name))));
      },
    },
  };
}

async function writeCopies(path: string): Promise<void> {
  const data = fs.readFileSync(path);
  const hash = createHash("sha256").update(data).digest("hex");
  for (const [suffix, encode] of Object.entries(ENCODERS)) {
    const cached = join(CACHE, `${hash}.${suffix}`);
    if (!fs.existsSync(cached)) fs.writeFileSync(cached, await encode(data));
    fs.copyFileSync(cached, `${path}.${suffix}`);
  }
}
