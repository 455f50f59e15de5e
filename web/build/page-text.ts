/** Words what shows before any script has run, or without one, from the catalogues. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Plugin } from "vite";

import { tidyStops } from "../src/text/signs.ts";
import { CLAIM } from "./browsers.ts";

const LOCALES = join(import.meta.dirname, "../../src/hukum/locales");

export type Words = (code: string, params?: Record<string, FluentVariable>) => string;

/** English fills any gap. */
export function wordsIn(language: string): Words {
  const bundle = new FluentBundle(`${language}-u-nu-latn`, { useIsolating: false });
  for (const path of [language, "en"].flatMap((each) => globSync(`${LOCALES}/${each}/*.ftl`)))
    bundle.addResource(new FluentResource(readFileSync(path, "utf8")));
  return (code, params) => {
    const [id = "", attribute] = code.split(".");
    const message = bundle.getMessage(id);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) throw new Error(`No catalogue has the message ${code}`);
    return tidyStops(bundle.formatPattern(pattern, { browsers: CLAIM, ...params }));
  };
}

export const words = wordsIn("en");

export const escape = (text: string) =>
  text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function pageText(): Plugin {
  return {
    name: "hukum:page-text",
    transformIndexHtml: (html) =>
      html.replace(/\{\{ ([\w-]+) \}\}/g, (_, code: string) => escape(words(code))),
  };
}
