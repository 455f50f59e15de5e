/**
 * Gives each script the catalogues that it words, so that a screen's text loads with the screen.
 *
 * A script gets every catalogue that has a message whose code it spells out, and, if it imports
 * `say`, those that word what a table's host sends. For any other, it says `import "words:NAME"`.
 */
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { normalizePath, type Plugin } from "vite";

const LOCALES = normalizePath(join(import.meta.dirname, "../../src/hukum/locales"));
const SOURCE = normalizePath(join(import.meta.dirname, "../src"));
const PREFIX = "words:";
const SENT_BY_HOSTS = ["table", "bidding", "hints", "reasons", "coach"];

const read = (path: string) => readFileSync(`${LOCALES}/${path}`, "utf8");
const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? "");

/** The name of the catalogue that holds each message and term. */
export function homes(): Map<string, string> {
  return new Map(
    globSync("en/*.ftl", { cwd: LOCALES }).flatMap((path) =>
      found(read(path), /^([\w-]+) *=/gm).map((code) => [code, basename(path, ".ftl")] as const),
    ),
  );
}

/** A code of one plain word could be any string, so it counts only where it is given to `t`. */
export function cataloguesOf(script: string, homeOf: Map<string, string>): Set<string> {
  const worded = found(script, /\bt\(([^,()]*)/g).join(" ");
  const codes = [
    ...found(worded, /["`]([\w-]+)["`.]/g),
    ...found(script, /["`](\w+(?:-[\w-]+(?=["`.])|(?=\.[\w$-])))/g),
  ];
  for (const start of found(worded, /`([\w-]+)\$\{/g))
    codes.push(...[...homeOf.keys()].filter((code) => code.startsWith(start)));
  const said = /import \{[^}]*\bsay\b/.test(script) ? SENT_BY_HOSTS : [];
  return new Set([...codes.flatMap((code) => homeOf.get(code) ?? []), ...said]);
}

/** The English is a part of the script, and each translation is a file of its own. */
function catalogueModule(name: string, homeOf: Map<string, string>): string {
  const paths = globSync(`*/${name}.ftl`, { cwd: LOCALES }).map(normalizePath).sort();
  const referred = found(paths.map(read).join("\n"), /\{ *([\w-]+)/g);
  const others = new Set(referred.flatMap((code) => homeOf.get(code) ?? []));
  const translations = paths
    .filter((path) => !path.startsWith("en/"))
    .map((path) => `"${path.split("/")[0]}": () => import("${LOCALES}/${path}?raw")`);
  const english = read(`en/${name}.ftl`).replace(/^#.*\n/gm, "");
  return `${imports(others)}
    import { catalogue } from "${SOURCE}/text/catalogue.svelte.ts";
    catalogue.add(${JSON.stringify(english)}, { ${translations.join(", ")} });`;
}

const imports = (names: Set<string>) =>
  [...names].map((name) => `\nimport "${PREFIX}${name}";`).join("");

export function catalogues(): Plugin {
  const homeOf = homes();
  return {
    name: "hukum:catalogues",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load: (id) =>
      id.startsWith(`\0${PREFIX}`) ? catalogueModule(id.split(":")[1] ?? "", homeOf) : undefined,
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !/\.(ts|svelte)$/.test(id)) return undefined;
      const names = cataloguesOf(readFileSync(id, "utf8"), homeOf);
      return { code: code + imports(names), map: null };
    },
  };
}
