/**
 * The screen is named by the address's fragment, which works on any static host.
 * Only a friends' table, which needs a server anyway, has a path of its own: /t/CODE.
 */
import type { Game } from "../generated/protocol";
import { fromHome, HOME, tableInPath } from "./addresses";

export type Route =
  | { screen: "home" }
  | { screen: "setup" }
  | { screen: "help"; game: Game }
  | { screen: "play"; id: string }
  | { screen: "review"; id: string }
  | { screen: "learn"; game: Game; topic: string | undefined }
  | { screen: "daily" }
  | { screen: "friends" }
  | { screen: "table"; code: string };

function read(): Route {
  const code = tableInPath();
  if (code) return { screen: "table", code };
  const [, screen, detail, topic] = location.hash.split("/");
  const game = detail === "spades" ? "spades" : "callbreak";
  if (screen === "setup" || screen === "friends" || screen === "daily") return { screen };
  if (screen === "help") return { screen, game };
  if (screen === "learn") return { screen, game, topic };
  if ((screen === "play" || screen === "review") && detail) return { screen, id: detail };
  return { screen: "home" };
}

/** What the router keeps with each entry of the browser's history. */
interface Entry {
  fromHome?: boolean;
  /** An entry added for the back button to close a sheet with. It outlasts the sheet. */
  spare?: boolean;
}

const entry = () => (history.state ?? {}) as Entry;

class Router {
  route = $state.raw(read());

  #closeSheet: (() => void) | undefined;
  #spareAt = entry().spare ? location.href : undefined;

  constructor() {
    addEventListener("popstate", () => {
      const leftSpare = this.#spareAt === location.href && !entry().spare;
      this.#spareAt = entry().spare ? location.href : undefined;
      if (!leftSpare) this.route = read();
      else if (this.#closeSheet) this.#closeSheet();
      else history.back();
    });
  }

  /** Has the back button call `close` instead of leaving, until the function returned is called. */
  cover(close: () => void): () => void {
    if (!entry().spare) history.pushState({ ...entry(), spare: true }, "");
    this.#spareAt = location.href;
    this.#closeSheet = close;
    return () => {
      if (this.#closeSheet === close) this.#closeSheet = undefined;
    };
  }

  go(path: string): void {
    this.#show(fromHome(`#/${path}`));
  }

  goToTable(code: string): void {
    this.#show(fromHome(`t/${code}`));
  }

  home(): void {
    const here = entry();
    this.#spareAt = undefined;
    if (here.fromHome) {
      // Cleared first, so that a double tap cannot go back twice and leave the app.
      history.replaceState(null, "");
      history.go(here.spare ? -2 : -1);
    } else if (this.route.screen !== "home") {
      history.replaceState(null, "", HOME);
      this.route = read();
    }
  }

  /** Every screen is one step from home, so the back button always leads there. */
  #show(address: string): void {
    if (this.route.screen === "home") history.pushState({ fromHome: true }, "", address);
    else history.replaceState(history.state, "", address);
    this.route = read();
    scrollTo(0, 0);
  }
}

export const router = new Router();
