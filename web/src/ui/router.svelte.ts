/**
 * The screen is named by the address's fragment, which works on any static host.
 * Only a table and an event, which need a server anyway, have paths: /t/CODE and /e/CODE.
 */
import type { Game } from "../../generated/protocol";
import { eventInPath, fromHome, HOME, tableInPath } from "./addresses";

export type Route =
  | { screen: "home" }
  | { screen: "setup" | "settings" }
  | { screen: "rules"; packed: string }
  | { screen: "help"; game: Game }
  | { screen: "start"; game: Game; language: string | undefined }
  | { screen: "play"; id: string }
  | { screen: "review" | "shared"; id: string }
  | { screen: "score"; id: string | undefined }
  | { screen: "history" }
  | { screen: "learn"; game: Game; topic: string | undefined; isText?: boolean }
  | { screen: "daily" }
  | { screen: "profile"; secret: string | undefined }
  | { screen: "leaders"; game: Game }
  | { screen: "friends" | "online" }
  | { screen: "event"; code: string | undefined }
  | { screen: "table"; code: string };

function read(): Route {
  const code = tableInPath();
  if (code) return { screen: "table", code };
  const [, screen, detail, topic, theme] = location.hash.split("/");
  if (eventInPath() || screen === "event") return { screen: "event", code: eventInPath() };
  const gameOf = (word?: string) => (word === "spades" ? "spades" : "callbreak");
  const game = gameOf(detail);
  if (screen === "setup" || screen === "settings") return { screen };
  if (screen === "friends" || screen === "daily" || screen === "history") return { screen };
  if (screen === "online") return { screen };
  if (screen === "rules") return { screen, packed: location.hash.slice("#/rules/".length) };
  if (screen === "score") return { screen, id: detail };
  if (screen === "profile") return { screen, secret: detail };
  if (screen === "start") return { screen, game, language: topic };
  if (screen === "help" || screen === "leaders") return { screen, game };
  if (screen === "learn" && (detail === "lesson" || detail === "puzzles"))
    return { screen, game: gameOf(topic), topic: theme, isText: detail === "lesson" };
  if (screen === "learn") return { screen, game, topic };
  if ((screen === "play" || screen === "review" || screen === "shared") && detail)
    return { screen, id: new URLSearchParams(`id=${detail}`).get("id") ?? detail };
  return { screen: "home" };
}

/** What the router keeps with each entry of the browser's history. */
interface Entry {
  /** How many entries back the home screen is, if this visit began there. */
  fromHome?: number;
  /** Whether the entry before is the screen that this one was opened from. */
  nested?: boolean;
  /** That screen, and how far down it was scrolled. */
  opener?: { address: string; top: number };
  /**
   * Counts the entries added, up to this one, for the back button to close sheets with.
   * They outlast their sheets.
   */
  spare?: number;
  /** Shared by a screen's entry and its spares. */
  owner?: string;
}

const entry = () => (history.state ?? {}) as Entry;
const spares = () => entry().spare ?? 0;

/** How long a screen that is come back to may take to fill. */
const FILL_MS = 5000;

/** Holds the page at a place while its content arrives, or until the player takes over. */
function returnTo(top: number): void {
  const growth = new ResizeObserver(() => scrollTo(0, top));
  const stop = () => growth.disconnect();
  growth.observe(document.body);
  const signal = AbortSignal.timeout(FILL_MS);
  signal.onabort = stop;
  for (const input of ["pointerdown", "wheel", "keydown", "popstate"])
    addEventListener(input, stop, { signal });
}

class Router {
  route = $state.raw(read());

  /** How to close each open sheet, the uppermost last. */
  #sheets: (() => void)[] = [];
  #retreating = false;
  #here = { ...entry(), address: location.href };

  constructor() {
    addEventListener("popstate", () => {
      const { owner, spare = 0, address, opener } = this.#here;
      const leftSpare = entry().owner === owner && spares() < spare;
      this.#retreating = false;
      // Another screen may have taken this one's place since the spare was added.
      if (leftSpare) history.replaceState(history.state, "", address);
      this.#note();
      if (!leftSpare && opener?.address === location.href) returnTo(opener.top);
      if (!leftSpare) this.route = read();
      else if (this.#sheets.length > spares()) this.#sheets.at(-1)?.();
      else history.back();
    });
  }

  /** Has the back button call `close` instead of leaving, until the function returned is called. */
  cover(close: () => void): () => void {
    if (this.#sheets.push(close) > spares()) {
      history.replaceState({ owner: String(Math.random()), ...entry() }, "");
      history.pushState({ ...entry(), spare: spares() + 1 }, "");
      this.#note();
    }
    return () => (this.#sheets = this.#sheets.filter((each) => each !== close));
  }

  go(path: string): void {
    this.#show(fromHome(`#/${path}`));
  }

  /** Opens a screen from which the back button returns to this one. */
  enter(path: string): void {
    const { fromHome: steps } = entry();
    const opener = { address: location.href, top: scrollY };
    const state: Entry = { fromHome: steps && steps + (spares() || 1), nested: true, opener };
    history[spares() ? "replaceState" : "pushState"](state, "", fromHome(`#/${path}`));
    this.#arrive();
  }

  goToTable(code: string): void {
    this.#show(fromHome(`t/${code}`));
  }

  goToEvent(code: string): void {
    this.#show(fromHome(`e/${code}`));
  }

  /** To the screen that this one was entered from, or else to `parent`, or else home. */
  back(parent?: string): void {
    if (entry().nested) this.#retreat(1);
    else if (parent) this.go(parent);
    else this.home();
  }

  home(): void {
    const { fromHome: steps } = entry();
    if (steps) return this.#retreat(steps);
    if (this.route.screen === "home" || this.#retreating) return;
    history.replaceState(null, "", HOME);
    this.#note();
    this.route = read();
  }

  #retreat(steps: number): void {
    // A double tap must not go back twice and leave the app.
    if (this.#retreating) return;
    this.#retreating = true;
    history.go(-steps - spares());
  }

  /** Takes this screen's place, so that going back never passes through finished things. */
  #show(address: string): void {
    if (this.route.screen === "home") history.pushState({ fromHome: 1 }, "", address);
    else history.replaceState(history.state, "", address);
    this.#arrive();
  }

  #note(): void {
    this.#here = { ...entry(), address: location.href };
  }

  #arrive(): void {
    this.#note();
    this.route = read();
    scrollTo(0, 0);
  }
}

export const router = new Router();
