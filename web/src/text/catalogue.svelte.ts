/** The catalogue in use. Whatever has been worded from it is drawn again when it changes. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { untrack } from "svelte";
import { SvelteSet } from "svelte/reactivity";

import type { Game } from "../../generated/protocol";
import { LANGUAGES, preferred, type Language } from "./languages";
import { settings } from "../storage/settings.svelte";

/** How to play is long, and brings its own English when it is opened. */
const ENGLISH = Object.values(
  import.meta.glob<string>(
    ["../../../src/hukum/locales/en/*.ftl", "!../../../src/hukum/locales/en/help.ftl"],
    { query: "?raw", import: "default", eager: true },
  ),
);
const OTHERS = import.meta.glob<string>(
  ["../../../src/hukum/locales/*/*.ftl", "!../../../src/hukum/locales/en/*.ftl"],
  { query: "?raw", import: "default" },
);

/** Put ahead of the English catalogue, this takes the place of its terms for a trick. */
const BOOKS = "-trick = { -book }\n-Trick = { -Book }";

function build(code: Language, ownDigits: boolean, sources: string[]) {
  const language = LANGUAGES.find((each) => each.code === code) ?? LANGUAGES[0];
  const digits = ownDigits ? language.digits : "latn";
  const numbers = new Intl.NumberFormat(`en-u-nu-${digits}`, { useGrouping: false });
  const bundle = new FluentBundle(
    [code, language.kin].map((locale) => `${locale}-u-nu-${digits}`),
    {
      useIsolating: false,
      // A card keeps the digits that are printed on it.
      transform: (text) => text.replace(/\d(?!\d?[♠♥♣♦])/g, (digit) => numbers.format(+digit)),
    },
  );
  // The first of two messages with one name stands, so English fills any gap.
  for (const source of [...sources, ...ENGLISH]) bundle.addResource(new FluentResource(source));
  return { language, numbers, bundle };
}

/** The game that each open screen is about, the uppermost last. */
const screens = new SvelteSet<{ game: Game | undefined }>();

class Catalogue {
  failed = $state(false);
  #now = $state.raw(build("en", false, []));
  #wanted = "en false";
  #withBooks: FluentBundle | undefined;

  get language() {
    return this.#now.language;
  }

  get numbers() {
    return this.#now.numbers;
  }

  get bundle() {
    const wantsBooks = settings.books && this.language.code === "en";
    if (!wantsBooks || [...screens].at(-1)?.game !== "spades") return this.#now.bundle;
    return (this.#withBooks ??= build("en", false, [BOOKS]).bundle);
  }

  /** For a screen's script to call as it loads, before anything is worded from this source. */
  addEnglish(source: string): void {
    ENGLISH.push(source);
    for (const bundle of [this.#now.bundle, this.#withBooks])
      bundle?.addResource(new FluentResource(source));
  }

  /** Changes to the language of the settings. If that cannot be fetched, the present one stays. */
  async follow(): Promise<void> {
    const [code, digits] = [
      settings.language ?? preferred(navigator.languages),
      settings.ownDigits,
    ];
    const wanted = `${code} ${digits}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const files = Object.entries(OTHERS).filter(([path]) => path.includes(`/${code}/`));
    const sources = await Promise.all(files.map(([, load]) => load())).catch(() => undefined);
    if (wanted !== this.#wanted) return;
    this.failed = !sources;
    if (!sources) return void (this.#wanted = "");
    this.#now = build(code, digits, sources);
    void keepFonts(this.language.fonts).catch(() => undefined);
  }
}

/** On a first visit the fonts load before the service worker is there to keep them. */
async function keepFonts(urls: readonly string[]): Promise<void> {
  const cache = await caches.open("fonts");
  for (const url of urls) if (!(await cache.match(url))) await cache.add(url);
}

export const catalogue = new Catalogue();

/** Words everything for this game while the calling component is on screen. */
export function speakOf(game: () => Game | undefined): void {
  const current = $derived(game());
  $effect.pre(() => {
    const entry = { game: current };
    untrack(() => screens.add(entry));
    return () => screens.delete(entry);
  });
}
