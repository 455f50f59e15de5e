/**
 * Finds the features that built files use, by their keys in MDN's browser-compat-data.
 * Scripts are read without their types, so a method counts as whichever of the language's or the
 * page's methods of that name came first. Options, computed names, and the properties that
 * are read from an instance are not seen.
 */
import { createRequire } from "node:module";

import type { CompatStatement, Identifier } from "@mdn/browser-compat-data";
import { parse, tokTypes, type Token } from "acorn";
import postcss from "postcss";

import { OLDEST } from "./browsers.ts";

export type Browser = keyof typeof OLDEST;

export const BROWSERS = Object.keys(OLDEST) as Browser[];

const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data") as Identifier;

/** A claim holds for phones as well. */
const EDITIONS = {
  Chrome: ["chrome", "chrome_android"],
  Firefox: ["firefox", "firefox_android"],
  Safari: ["safari", "safari_ios"],
} as const;

const entry = (key: string) =>
  key
    .split(".")
    .reduce<Identifier | undefined>(
      (at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined),
      MDN,
    );

const isKnown = (key: string) => !!entry(key)?.__compat;

const childrenOf = (key: string) =>
  Object.keys(entry(key) ?? {}).flatMap((name) => (name === "__compat" ? [] : `${key}.${name}`));

/** The first version with the feature under its own name and no flag, or Infinity. */
export function since(key: string, browser: Browser): number {
  const { support } = entry(key)?.__compat as CompatStatement;
  const firsts = EDITIONS[browser].map((edition) => {
    const versions = [support[edition] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.prefix && !way.alternative_name)
      .filter((way) => !way.version_removed || way.partial_implementation)
      .map((way) => parseFloat(String(way.version_added).replace("≤", "")) || Infinity);
    return Math.min(...versions);
  });
  return Math.max(...firsts);
}

export const isClaimed = (key: string) =>
  BROWSERS.every((name) => since(key, name) <= OLDEST[name]);

/** Some of what a sheet may name is filed under a family, as `oklch` is under `color`. */
const CSS_TYPES = childrenOf("css.types").flatMap((key) => [key, ...childrenOf(key)]);

export function inStyles(text: string): string[] {
  const keys: string[] = [];
  const all = (pattern: RegExp, within: string) =>
    [...within.matchAll(pattern)].map((match) => match[1] ?? "");
  postcss.parse(text).walk((node) => {
    if (node.type === "atrule") {
      const rule = `css.at-rules.${node.name}`;
      keys.push(rule, ...all(/\(([a-z-]+)/g, node.params).map((name) => `${rule}.${name}`));
    } else if (node.type === "rule") {
      keys.push(...all(/:([a-z-]+)/g, node.selector).map((name) => `css.selectors.${name}`));
      if (node.parent?.type === "rule") keys.push("css.selectors.nesting");
    } else if (node.type === "decl") {
      const property = `css.properties.${node.prop}`;
      const words = all(/([a-z][a-z-]*)/g, node.value).map((word) => `${property}.${word}`);
      const calls = all(/([a-z-]+)\(/g, node.value).flatMap(
        (name) => CSS_TYPES.find((key) => key.endsWith(`.${name}`)) ?? [],
      );
      const units = all(/\d([a-z]+)\b/g, node.value).map(
        (unit) => `css.types.length.${UNIT_FAMILIES[unit.slice(0, 2)] ?? unit}`,
      );
      keys.push(property, ...words, ...calls, ...units);
    }
  });
  return keys.filter(isKnown);
}

const UNIT_FAMILIES: Record<string, string | undefined> = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

const PAGE_OBJECTS =
  /^api\.(\w*Element|Document|Window|Navigator|Clipboard|StorageManager|Crypto|Blob|Response|\w+Stream|IDB\w+)\./;

/** For each name, the keys of the members that have it. */
const MEMBERS = new Map<string | undefined, string[]>();
for (const key of ["javascript.builtins", "api"].flatMap(childrenOf).flatMap(childrenOf)) {
  const name = key.split(".").at(-1);
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), key]);
}

/** The oldest method of this name, if the language or one of a page's usual objects has one. */
function method(name: string): string[] {
  const all = MEMBERS.get(name)?.filter(isKnown) ?? [];
  if (!all.some((key) => key.startsWith("javascript") || PAGE_OBJECTS.test(key))) return [];
  const age = (key: string) => Math.max(...BROWSERS.map((each) => since(key, each) / OLDEST[each]));
  return all.toSorted((a, b) => age(a) - age(b)).slice(0, 1);
}

/** Throws on syntax later than 2022's, which is the last edition that all the browsers read whole. */
export function inScript(text: string): string[] {
  const tokens: Token[] = [];
  parse(text, { ecmaVersion: 2022, sourceType: "module", onToken: tokens });
  const word = (token?: Token) => (token ? text.slice(token.start, token.end) : "");
  const isDot = (token?: Token) => [".", "?."].includes(word(token));
  const uses = new Set(
    tokens.flatMap((token, at) => {
      if (token.type !== tokTypes.name) return [];
      if (!isDot(tokens[at - 1])) return word(token);
      return [tokens[at - 2], token, tokens[at + 1]].map(word).join("\n");
    }),
  );
  return [...uses].flatMap((use) => {
    const [object, name, next] = use.split("\n");
    if (!name) return [`javascript.builtins.${object}`, `api.${object}`].filter(isKnown);
    const exact = [
      `javascript.builtins.${object}.${name}`,
      `api.${object}.${name}_static`,
      ...(object === "navigator" ? [`api.Navigator.${name}`] : []),
      ...(object === "WebAssembly"
        ? [`webassembly.api.${name}`, `webassembly.api.${name}_static`]
        : []),
    ].filter(isKnown);
    return exact.length || next !== "(" ? exact : method(name);
  });
}
