/** The service worker: whether the game is ready to play offline, and whether a new one waits. */
import { fromHome } from "../ui/addresses";

export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

class Offline {
  /** Plain HTTP away from localhost, and some private modes, allow no service worker. */
  state = $state<"unavailable" | "preparing" | "ready" | "failed">("preparing");
  waiting = $state.raw<ServiceWorker | null>(null);

  constructor() {
    const container = serviceWorkers();
    if (!container) this.state = "unavailable";
    else if (container.controller?.scriptURL === fromHome("sw.js")) this.state = "ready";
  }

  async register(): Promise<void> {
    const container = serviceWorkers();
    if (!container) return;
    if (this.state === "failed") this.state = "preparing";
    try {
      const registration = await container.register(fromHome("sw.js"));
      const look = () => {
        const { active, installing, waiting } = registration;
        if (active?.state === "activated") this.state = "ready";
        else if (!active && !installing && !waiting) this.state = "failed";
        this.waiting = active && waiting;
        // A worker that fails is dropped from its registration just after it says so.
        for (const worker of [active, installing, waiting]) {
          if (worker) worker.onstatechange = () => setTimeout(look);
        }
      };
      registration.onupdatefound = look;
      look();
      // An installed app may stay open for weeks.
      document.onvisibilitychange = () => void registration.update().catch(() => undefined);
    } catch (error) {
      const refused = error instanceof DOMException && error.name !== "NetworkError";
      if (this.state !== "ready") this.state = refused ? "unavailable" : "failed";
    }
  }

  /** Switches to the new version. Only this tab reloads, so a match in another goes on. */
  update(): void {
    const worker = this.waiting;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") location.reload();
    });
    worker?.postMessage({ type: "SKIP_WAITING" });
  }
}

export const offline = new Offline();
