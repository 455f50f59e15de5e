/** The screen is named by the address's fragment, which works on any static host. */
import type { Game } from "../generated/protocol";

export type Route =
  | { screen: "home" }
  | { screen: "setup" }
  | { screen: "help"; game: Game }
  | { screen: "play"; id: string };

function read(): Route {
  const [, screen, detail] = location.hash.split("/");
  if (screen === "setup") return { screen };
  if (screen === "help") return { screen, game: detail === "spades" ? "spades" : "callbreak" };
  if (screen === "play" && detail) return { screen, id: detail };
  return { screen: "home" };
}

class Router {
  route = $state.raw(read());

  constructor() {
    addEventListener("popstate", () => (this.route = read()));
  }

  /** Every screen is one step from home, so the back button always leads there. */
  go(path: string): void {
    if (this.route.screen === "home") history.pushState({ fromHome: true }, "", `#/${path}`);
    else history.replaceState(history.state, "", `#/${path}`);
    this.route = read();
    scrollTo(0, 0);
  }

  home(): void {
    if ((history.state as { fromHome?: boolean } | null)?.fromHome) {
      // Cleared first, so that a double tap cannot go back twice and leave the app.
      history.replaceState(null, "");
      history.back();
    } else if (this.route.screen !== "home") {
      history.replaceState(null, "", location.pathname + location.search);
      this.route = read();
    }
  }
}

export const router = new Router();
