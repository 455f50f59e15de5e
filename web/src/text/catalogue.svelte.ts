/** The catalogue in use. Whatever has been worded from it is drawn again when it changes. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { untrack } from "svelte";
import { SvelteSet } from "svelte/reactivity";

import type { Game } from "../../generated/protocol";
import { LANGUAGES, preferred, type Language } from "./languages";

/** One file's text in each of the other languages. */
type Translations = Partial<Record<Language, () => Promise<{ default: string }>>>;

/** What the player has chosen. A null language follows the browser. */
interface Wishes {
  language: Language | null;
  ownDigits: boolean;
}

/** Put ahead of the English catalogue, this takes the place of its terms for a trick. */
const BOOKS = new FluentResource("-trick = { -book }\n-Trick = { -Book }");

function build(code: Language, ownDigits: boolean, resources: FluentResource[]) {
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
  for (const resource of resources) bundle.addResource(resource);
  return { language, ownDigits, numbers, bundle };
}

/** The game that each open screen is about, the uppermost last. */
const screens = new SvelteSet<{ game: Game | undefined }>();

class Catalogue {
  failed = $state(false);
  /** Whether English texts of Spades call a trick a book. */
  books = $state(false);
  #now = $state.raw(build("en", false, []));
  #withBooks = $derived.by(() => build("en", this.#now.ownDigits, [BOOKS, ...this.#english]));
  #wanted = { code: "en" as Language, ownDigits: false };
  #english: FluentResource[] = [];
  #files: Translations[] = [];
  #translated: FluentResource[] = [];
  #loading = Promise.resolve();

  get language() {
    return this.#now.language;
  }

  get numbers() {
    return this.#now.numbers;
  }

  get bundle() {
    const wantsBooks = this.books && this.language.code === "en";
    return (wantsBooks && [...screens].at(-1)?.game === "spades" ? this.#withBooks : this.#now)
      .bundle;
  }

  /** Called for each file as the first script that needs it loads: see build/catalogues.ts. */
  add(english: string, translations: Translations): void {
    this.#english.push(new FluentResource(english));
    this.#files.push(translations);
    this.#use(this.language.code, this.#now.ownDigits);
    if (this.#wanted.code !== "en") this.#loading = this.#translate();
  }

  /** Changes the language. If that cannot be fetched, the present one stays. */
  follow({ language, ownDigits }: Wishes): void {
    const code = language ?? preferred(navigator.languages);
    const isNew = code !== this.#wanted.code || ownDigits !== this.#wanted.ownDigits;
    this.#wanted = { code, ownDigits };
    if (isNew || untrack(() => this.failed)) this.#loading = this.#translate();
  }

  /** Settles once the scripts that have loaded have their translations, or cannot get them. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.#loading;) await (awaited = this.#loading);
  }

  async #translate(): Promise<void> {
    const [{ code, ownDigits }, count] = [this.#wanted, this.#files.length];
    const loading = this.#files.flatMap((file) => file[code]?.() ?? []);
    const files = await Promise.all(loading).catch(() => undefined);
    const wanted = this.#wanted;
    if (code !== wanted.code || ownDigits !== wanted.ownDigits || count < this.#files.length)
      return;
    this.failed = !files;
    if (!files) return;
    this.#translated = files.map((file) => new FluentResource(file.default));
    this.#use(code, ownDigits);
    void keepFonts(this.language.fonts).catch(() => undefined);
  }

  #use(code: Language, ownDigits: boolean): void {
    this.#now = build(code, ownDigits, [...this.#translated, ...this.#english]);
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
