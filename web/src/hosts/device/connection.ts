/** The page's half of the device host: it has Python make each change, stores it, then shows it. */
import type {
  Command,
  DeviceRequest,
  HostMessage,
  Practice,
  StartRequest,
  TableView,
  Update,
} from "../../../generated/protocol";
import { keepSummary } from "./summaries";
import { newSeed } from "../../storage/ids";
import { settings } from "../../storage/settings.svelte";
import type { Connection } from "../connection";
import type { SavedTable } from "../../storage/database";
import { dropMove, heldMove, holdMove } from "../../storage/early-move";
import { Effort } from "./effort";
import { engine } from "./engine.svelte";
import { store } from "../../storage/matches";
import { lastUpdate } from "../../storage/stored-update";
import { safety } from "../../storage/safety.svelte";

/** Another tab that has left a bot to move for this long has been closed. */
const TAKE_OVER_MS = 2000;

export type Trouble =
  | { kind: "missing" }
  | { kind: "rejected"; cause: string }
  | { kind: "unreadable"; cause: string; table: SavedTable };

/** Python holds one table at a time, so the work of all connections takes turns. */
let queue = Promise.resolve();
const effort = new Effort();

export class DeviceConnection implements Connection {
  onpractice: ((practice: Practice | null) => void) | undefined;

  #id: string;
  #fresh: StartRequest | undefined;
  #report: (trouble: Trouble) => void;
  #receive: ((message: HostMessage) => void) | undefined;
  #tabs: BroadcastChannel | undefined;
  #takeOver: ReturnType<typeof setTimeout> | undefined;
  /** Whether Python holds this table, and whether another tab has changed it since it was read. */
  #held = false;
  #behind = false;
  /** The move last checked for a blunder, which goes through if it is made again. */
  #warned = "";
  #hasAsked = false;

  /** `fresh` starts a new match; without it, the match is read from the store. */
  constructor(id: string, fresh: StartRequest | undefined, report: (trouble: Trouble) => void) {
    this.#id = id;
    this.#fresh = fresh;
    this.#report = report;
  }

  open(receive: (message: HostMessage) => void): void {
    this.#receive = receive;
    this.#tabs = new BroadcastChannel(`hukum.table.${this.#id}`);
    this.#tabs.onmessage = ({ data }: MessageEvent<Update>) => this.#mirror(data);
    this.#enqueue(async () => {
      // A daily deal has one id, so another tab may have dealt it already.
      if (!this.#fresh || (await store.read(this.#id))) return this.#reopen();
      if (!this.#receive) return;
      await this.#run(this.#fresh);
      await store.tidy();
    });
    const unsent = heldMove(this.#id);
    if (unsent) this.send(unsent);
  }

  send(command: Command): void {
    if (command.type === "hint") this.#hasAsked = true;
    if (command.type === "move" && engine.state !== "ready") holdMove(this.#id, command);
    this.#enqueue(async () => {
      if (!this.#held || this.#behind) await this.#reopen();
      if (this.#held)
        await this.#run({ op: "command", command, warn: this.#warns(command), early: true });
      if (command.type === "move") dropMove(this.#id);
    });
  }

  /** Gives the match up, once the bots have made the moves that they are making. */
  end(done: () => void): void {
    this.#enqueue(() => store.end(this.#id).then(done));
  }

  close(): void {
    this.#receive = undefined;
    this.#tabs?.close();
    this.#tabs = undefined;
    clearTimeout(this.#takeOver);
  }

  #warns(command: Command): boolean {
    if (!settings.warn || command.type !== "move") return false;
    const [before, move] = [this.#warned, `${command.deal} ${command.turn} ${command.move}`];
    this.#warned = move;
    return move !== before;
  }

  /**
   * The coach can think while the bots' moves are still being drawn. To spare the battery it does
   * so only for a bid, which takes it longest, and for a player who uses it.
   */
  #wantsCoach({ legal, claim }: TableView): boolean {
    if (legal.length < 2 || claim) return false;
    return typeof legal[0] === "number" || this.#hasAsked || settings.warn;
  }

  #enqueue(work: () => Promise<void>): void {
    queue = queue.then(work).catch(reportError);
  }

  async #reopen(): Promise<void> {
    this.#held = this.#behind = false;
    const table = await store.read(this.#id);
    if (!table) return this.#report({ kind: "missing" });
    const update = lastUpdate(table);
    if (update) this.#receive?.(update);
    const cause = await this.#run({ op: "open", save: table.save, seed: newSeed() });
    if (cause === undefined) return;
    await store.keepAside(table);
    this.#report({ kind: "unreadable", cause, table });
  }

  /** Carries out a request and the bot moves that follow. Gives the cause if it is rejected. */
  async #run(request: DeviceRequest): Promise<string | undefined> {
    const asked = performance.now();
    const reply = await engine.call(request);
    if (request.op === "bot")
      effort.record(performance.measure("bot-move", { start: asked }).duration);
    this.#held = reply.type === "outcome";
    if (reply.type === "rejection") {
      if (request.op !== "open") this.#report({ kind: "rejected", cause: reply.cause });
      return reply.cause;
    }
    if (this.#behind || (reply.change && !(await store.write(this.#id, reply.change)))) {
      // Another tab moved first. Asked again of the stored table, a stale move is refused.
      await this.#reopen();
      return this.#held && request.op === "command" ? this.#run(request) : undefined;
    }
    this.onpractice?.(reply.practice);
    for (const message of reply.messages) {
      this.#receive?.(message);
      if (reply.change && !safety.failing.database && message.type === "update")
        this.#tabs?.postMessage(message);
      if (message.type === "update" && this.#wantsCoach(message.view))
        void engine.call({ op: "prepare" });
    }
    const isBare = reply.messages.some(
      (each) => each.type === "shortlist" || (each.type === "hint" && !each.reasons.length),
    );
    if (isBare && request.op === "command") await this.#run({ ...request, early: false });
    if (reply.change?.record) await keepSummary(this.#id);
    if (reply.bot_to_move) await this.#run({ op: "bot", small: effort.small });
    return undefined;
  }

  #mirror(update: Update): void {
    this.#behind = true;
    this.#receive?.(update);
    clearTimeout(this.#takeOver);
    const { to_move, seat } = update.view;
    if (to_move !== null && to_move !== seat) {
      this.#takeOver = setTimeout(() => this.#enqueue(() => this.#reopen()), TAKE_OVER_MS);
    }
  }
}
