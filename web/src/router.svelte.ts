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
  | { screen: "friends" }
  | { screen: "table"; code: string };

function read(): Route {
  const code = tableInPath();
  if (code) return { screen: "table", code };
  const [, screen, detail] = location.hash.split("/");
  if (screen === "setup" || screen === "friends") return { screen };
  if (screen === "help") return { screen, game: detail === "spades" ? "spades" : "callbreak" };
  if (screen === "play" && detail) return { screen, id: detail };
  return { screen: "home" };
}

class Router {
  route = $state.raw(read());

  constructor() {
    addEventListener("popstate", () => (this.route = read()));
  }

  go(path: string): void {
    this.#show(fromHome(`#/${path}`));
  }

  goToTable(code: string): void {
    this.#show(fromHome(`t/${code}`));
  }

  home(): void {
    if ((history.state as { fromHome?: boolean } | null)?.fromHome) {
      // Cleared first, so that a double tap cannot go back twice and leave the app.
      history.replaceState(null, "");
      history.back();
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
