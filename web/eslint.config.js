import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** The folders of src/, from the top. Each imports only from its own floor and those below. */
const FLOORS = [
  ["app"],
  ["screens"],
  ["table"],
  ["hosts"],
  ["storage"],
  ["text", "ui", "art", "rules"],
];

function floor(folders, above) {
  // A selector's pattern cannot hold a slash, so it is written as an escape.
  const upward = String.raw`/^(\.\.\u002F)+(${above.join("|")})\u002F/`;
  const message = `${above.join(", ")}: these lie above ${folders.join(", ")}. Pass it down.`;
  return {
    files: folders.map((folder) => `src/${folder}/**`),
    ignores: ["**/*.test.ts"],
    rules: {
      // Unlike no-restricted-imports, this sees import() too.
      "no-restricted-syntax": ["error", { selector: `[source.value=${upward}]`, message }],
    },
  };
}

export default defineConfig(
  { ignores: ["generated"] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  FLOORS.slice(1).map((folders, below) => floor(folders, FLOORS.slice(0, below + 1).flat())),
);
