import { svelte } from "@sveltejs/vite-plugin-svelte";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

import { TARGETS } from "./build/browsers.ts";
import { catalogues } from "./build/catalogues.ts";
import { compress } from "./build/compress.ts";
import { notices } from "./build/notices.ts";
import { pageText, words } from "./build/page-text.ts";
import { python } from "./build/python.ts";
import { rulePages } from "./build/rule-pages.ts";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // Pyodide's loader names Node's modules, which is harmless and would be warned of at each build.
  logLevel: "error",
  server: { fs: { allow: [".."] } },
  worker: { format: "es" },
  build: {
    outDir: "../src/hukum/webroot",
    emptyOutDir: true,
    target: TARGETS,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
  plugins: [
    svelte({ configFile: false }),
    catalogues(),
    pageText(),
    rulePages(),
    python(),
    notices(),
    VitePWA({
      injectRegister: false,
      manifestFilename: "hukum.webmanifest",
      includeManifestIcons: false,
      manifest: {
        name: words("app-title"),
        short_name: words("app-name"),
        description: words("app-description"),
        theme_color: "#7d1426",
        background_color: "#7d1426",
        categories: ["games"],
        icons: [192, 512].flatMap((size) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
      workbox: {
        globPatterns: ["assets/**", "*.{html,js,png,svg}", "notices.txt"],
        // A script's fonts are kept only by those who read it: see src/text/catalogue.svelte.ts.
        globIgnores: ["assets/*-{devanagari,bengali}-*"],
        runtimeCaching: [
          {
            urlPattern: /-(devanagari|bengali)-/,
            handler: "CacheFirst",
            options: { cacheName: "fonts" },
          },
        ],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        inlineWorkboxRuntime: true,
        // Only the first version takes over at once: a later one waits until it is told to.
        clientsClaim: true,
        // Screens are told apart by the fragment, so no other address should get the page.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
    compress(),
  ],
  test: { include: ["{src,build}/**/*.test.ts"] },
});
