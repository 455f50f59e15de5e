/** Words the page's own text, which shows before any script has run, from the catalogue. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

import { CLAIM } from "./browsers.ts";

const bundle = new FluentBundle("en", { useIsolating: false });
const catalogue = join(import.meta.dirname, "../../src/hukum/locales/en/app.ftl");
bundle.addResource(new FluentResource(readFileSync(catalogue, "utf8")));

export function words(code: string): string {
  const pattern = bundle.getMessage(code)?.value;
  if (!pattern) throw new Error(`app.ftl has no message ${code}`);
  return bundle.formatPattern(pattern, { browsers: CLAIM });
}

export function pageText(): Plugin {
  const escape = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return {
    name: "hukum:page-text",
    transformIndexHtml: (html) =>
      html.replace(/\{\{ ([\w-]+) \}\}/g, (_, code: string) => escape(words(code))),
  };
}
