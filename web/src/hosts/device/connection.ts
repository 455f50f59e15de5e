/** The page's half of the device host: it has Python make each change, stores it, then shows it. */
import type {
  At,
  Command,
  DeviceRequest,
  Game,
  HostMessage,
  Move,
  Practice,
  TableView,
  Update,
} from "../../../generated/protocol";
import type { SavedTable } from "../../storage/database";
import { dropMove, heldMove, holdMove } from "../../storage/early-move";
import { get } from "../../storage/entries";
import { newSeed } from "../../storage/ids";
import { store } from "../../storage/matches";
import { safety } from "../../storage/safety.svelte";
import { settings } from "../../storage/settings.svelte";
import { lastUpdate } from "../../storage/stored-update";
import type { Connection } from "../connection";
import { effort } from "./effort";
import { engine } from "./engine.svelte";
import { dealInPage, seated } from "./opening";
import type { Start } from "./start";
import { keepSummary } from "./summaries";

/** One seed in four has the player bid first. In the rare case that none does, Python deals. */
const SEEDS = 48;
/** Another tab that has left a bot to move for this long has been closed. */
const TAKE_OVER_MS = 2000;

export type Trouble =
  | { kind: "missing" }
  | { kind: "rejected"; cause: string }
  | { kind: "unreadable"; cause: string; table: SavedTable };

/** The view while a move that has been made waits for Python. */
type Foresee = (view: TableView, move: Move) => TableView;

/** A table that has been left may still be moving its bots when it is opened again. */
let queue = Promise.resolve();

export class DeviceConnection implements Connection {
  onpractice: ((practice: Practice | null) => void) | undefined;

  #id: string;
  #start: Start | undefined;
  #foresee: Foresee;
  #report: (trouble: Trouble) => void;
  #receive: ((message: HostMessage) => void) | undefined;
  #tabs: BroadcastChannel | undefined;
  #takeOver: ReturnType<typeof setTimeout> | undefined;
  /** The stored version of the table, if Python has been given it. */
  #at: At | undefined;
  /** Whether another tab has changed the table since it was read. */
  #behind = false;
  /** The last update that was passed on, less its events, and the game that it is of. */
  #shown = "";
  #game: Game | undefined;
  /** The move last checked for a blunder, which goes through if it is made again. */
  #warned = "";
  #hasAsked = false;

  /** `start` begins a new match; without it, the match is read from the store. */
  constructor(
    id: string,
    start: Start | undefined,
    foresee: Foresee,
    report: (trouble: Trouble) => void,
  ) {
    this.#id = id;
    this.#start = start;
    this.#foresee = foresee;
    // A table that has been left has nobody to tell.
    this.#report = (trouble) => this.#receive && report(trouble);
  }

  open(receive: (message: HostMessage) => void): void {
    this.#receive = receive;
    this.#tabs = new BroadcastChannel(`hukum.table.${this.#id}`);
    this.#tabs.onmessage = ({ data }: MessageEvent<Update>) => this.#mirror(data);
    // The cards do not take their turn in the queue, where another table may wait for Python.
    const drawn = this.#draw();
    this.#enqueue(async () => {
      const [seed, request] = [await drawn, this.#start?.request];
      // A daily deal has one id, so another tab may have dealt it already.
      if (!request || (await store.read(this.#id))) await this.#reopen(seed);
      else if (this.#receive) await this.#run(request);
      if (request) await store.tidy();
    });
    const unsent = heldMove(this.#id);
    if (unsent) this.send(unsent);
  }

  send(command: Command): void {
    if (command.type === "hint") this.#hasAsked = true;
    const mustWait = engine.state !== "ready" || engine.weightsDue > 0;
    if (command.type === "move" && mustWait) holdMove(this.#id, command);
    this.#enqueue(async () => {
      if (!this.#at || this.#behind) await this.#reopen();
      const at = this.#at;
      if (at)
        await this.#run({ op: "command", at, command, warn: this.#warns(command), early: true });
      if (command.type === "move" && heldMove(this.#id)?.id === command.id) dropMove(this.#id);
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

  /** Shows what can be shown without Python. Gives the seed of a match that is new. */
  async #draw(): Promise<string | undefined> {
    const { request, opening: ahead } = this.#start ?? {};
    if (request?.op === "new" && (ahead || engine.state !== "ready")) {
      const opening = ahead
        ? { ...ahead, seed: request.seed }
        : dealInPage(request, Array.from({ length: SEEDS }, newSeed));
      if (!opening) return undefined;
      const { save, updates } = seated(opening, request.name, Date.now());
      const update = { ...(updates.at(-1) as Update), events: [] };
      // It is stored before it is seen, so that leaving the table is no way to get other cards.
      if (await store.write(this.#id, { save: JSON.stringify(save), record: null, update })) {
        for (const each of updates) this.#show(each);
        return opening.seed;
      }
    }
    const table = await get("tables", this.#id);
    const update = table && lastUpdate(table);
    if (update) this.#show(update);
    return undefined;
  }

  #show(update: Update): void {
    const { view, events } = update;
    const shown = JSON.stringify({ ...update, events: [] });
    if (shown === this.#shown && !events.length) return;
    [this.#shown, this.#game] = [shown, view.rules.game];
    void engine.wantWeights(this.#game);
    const made = this.#earlyMove(view);
    this.#receive?.(made === undefined ? update : { ...update, view: this.#foresee(view, made) });
  }

  /** The move that the player has already made on this view, while Python was starting. */
  #earlyMove({ deal, turn }: TableView): Move | undefined {
    const held = this.#at ? undefined : heldMove(this.#id);
    return held?.deal === deal && held.turn === turn ? held.move : undefined;
  }

  async #reopen(seed = newSeed()): Promise<void> {
    [this.#at, this.#behind] = [undefined, false];
    const table = await store.read(this.#id);
    if (!table) return this.#report({ kind: "missing" });
    const update = lastUpdate(table);
    if (update) this.#show(update);
    const cause = await this.#run({ op: "open", save: table.save, seed });
    if (cause === undefined) return;
    await store.keepAside(table);
    this.#report({ kind: "unreadable", cause, table });
  }

  /** Carries out a request and the bot moves that follow. Gives the cause if a save is rejected. */
  async #run(request: DeviceRequest): Promise<string | undefined> {
    const game = "at" in request ? this.#game : undefined;
    // Only the search is timed, or a slow download would be taken for a slow phone.
    const asked = engine.weightsDue ? undefined : performance.now();
    const reply = await engine.call(request, "table", game);
    if (request.op === "bot" && asked)
      effort.record(performance.measure("bot-move", { start: asked }).duration);
    if (reply.type === "rejection") {
      if (request.op === "open" && !reply.is_fault) return reply.cause;
      this.#report({ kind: "rejected", cause: reply.cause });
      return undefined;
    }
    const isStale = reply.type === "not-held" || this.#behind;
    if (isStale || (reply.change && !(await store.write(this.#id, reply.change)))) {
      // Another tab moved first. Asked again of the stored table, a stale move is refused.
      await this.#reopen();
      const at = this.#at;
      return at && request.op === "command" ? this.#run({ ...request, at }) : undefined;
    }
    const { at } = reply;
    this.onpractice?.(reply.practice);
    for (const message of reply.messages) {
      if (message.type !== "update") {
        // The player's move was drawn ahead of this answer, so the next view is news in any case.
        this.#shown = "";
        this.#receive?.(message);
        continue;
      }
      this.#show(message);
      if (reply.change && !safety.failing.database) this.#tabs?.postMessage(message);
      if (this.#wantsCoach(message.view) && this.#earlyMove(message.view) === undefined)
        void engine.call({ op: "prepare", at }, "table", this.#game);
    }
    this.#at = at;
    const isBare = reply.messages.some((each) => each.type === "hint" && !each.reasons.length);
    if (isBare && request.op === "command") await this.#run({ ...request, at, early: false });
    if (reply.change?.record) await keepSummary(this.#id);
    if (reply.bot_to_move) await this.#run({ op: "bot", at, small: effort.small });
    return undefined;
  }

  #mirror(update: Update): void {
    this.#behind = true;
    this.#show(update);
    clearTimeout(this.#takeOver);
    const { to_move, seat } = update.view;
    if (to_move !== null && to_move !== seat) {
      this.#takeOver = setTimeout(() => this.#enqueue(() => this.#reopen()), TAKE_OVER_MS);
    }
  }
}
