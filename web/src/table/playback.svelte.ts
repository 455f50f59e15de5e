/** Shows a host's updates at a person's pace, and sends that person's commands. */
import type {
  Answer,
  Card,
  Command,
  Highlight,
  Hint,
  HostMessage,
  Move,
  TableEvent,
  TableView,
  Text,
  ThrownIn,
  Update,
  Verdict,
} from "../../generated/protocol";
import { newId } from "../storage/ids";
import type { Connection } from "../hosts/connection";
import { foresee, isCut, isMoveEvent, waiting, type MoveEvent } from "./moves";
import { pace } from "./pace";
import { playSound } from "./sounds";

/** What is going on over and above the view. */
export type Moment =
  | { kind: "dealing"; redeals: number }
  | { kind: "resting" | "gathering"; seat: number }
  | { kind: "passing"; giver: number }
  | { kind: "thrown-in"; thrown: ThrownIn }
  | { kind: "undone" };

const CLAIM_SPEED = 4;

/** More updates than one round of bots brings. A page that far behind skips to the present. */
const LONG_BACKLOG = 16;

export class Playback {
  /** The table as drawn, which lags behind the host while bots' cards are shown one by one. */
  view = $state.raw<TableView>();
  moment = $state.raw<Moment>();
  /** The card that has only just been played, and so flies in. */
  flying = $state.raw<Card>();
  /** The cuts, and the bids made or lost, that are having their moment. Play goes on meanwhile. */
  highlights = $state.raw<Highlight[]>([]);
  refusal = $state.raw<Text>();
  /** The latest events to have been drawn, numbered, for a screen reader. */
  told = $state.raw<[number, TableEvent][]>([]);
  /** The host's word on the last move, until another is tried. */
  verdict = $state.raw<Verdict>();
  /** After a claim, its cards are played for the player and the rest of the deal is hurried. */
  claiming = $state(false);
  /** Whether a full trick stays until `goOn` is called. */
  lingers: (view: TableView) => boolean = () => false;

  #hint = $state.raw<Hint>();
  #answers = $state.raw<Answer[]>([]);
  #considered = $state.raw<Move>();
  #connection: Connection;
  #queue: Update[] = [];
  #showing = false;
  /** Ends the present pause early, and with it the showing of the present update. */
  #interrupt: (() => void) | undefined;
  #goOn: (() => void) | undefined;
  #lastMoveAt = 0;
  /** The id of a move that is already drawn, and that the host has yet to answer. */
  #unanswered: string | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.open((message) => this.#receive(message));
  }

  /** The last card plays itself, unless it has been taken back or the host has refused it. */
  get isLastCard(): boolean {
    const isOnlyOne = this.view?.hand.length === 1 && this.view.legal.length === 1;
    return isOnlyOne && this.moment?.kind !== "undone" && !this.refusal;
  }

  /** The hint for the move now being chosen, if one was asked for. */
  get hint(): Hint | undefined {
    const [hint, view] = [this.#hint, this.view];
    return view?.legal.length && hint?.deal === view.deal && hint.turn === view.turn
      ? hint
      : undefined;
  }

  /** The move, other than the hint's, that the player is looking at and so is told about. */
  get questioned(): Move | undefined {
    const [hint, move] = [this.hint, this.#considered];
    const isWeighed = hint?.choices.some(({ moves }) => move !== undefined && moves.includes(move));
    return isWeighed && move !== hint?.move ? move : undefined;
  }

  consider(move: Move | undefined): void {
    if (this.hint) this.#considered = move;
  }

  /** Why the hint is not this move, once `askWhyNot` has been answered. */
  answerTo(move: Move): Text | undefined {
    const { deal, turn } = this.hint ?? {};
    const isIt = (each: Answer) => each.move === move && each.deal === deal && each.turn === turn;
    return this.#answers.find(isIt)?.reason;
  }

  askWhyNot(about: Move): void {
    const hint = this.hint;
    if (hint && !this.answerTo(about))
      this.#send({ type: "hint", id: newId(), deal: hint.deal, turn: hint.turn, about });
  }

  /** Draws the move at once. Until the next turn is drawn, no other move can be made. */
  play(move: Move): void {
    const view = this.view;
    if (!view?.legal.includes(move) || view.seat === null) return;
    this.#unanswered = newId();
    this.#send({ type: "move", id: this.#unanswered, deal: view.deal, turn: view.turn, move });
    this.#hint = undefined;
    const [event, after] = foresee(view, view.seat, move);
    this.#showMove(event);
    this.view = after;
  }

  /** With a move, the hint begins by saying why it is not that one. */
  askHint(considered?: Move): void {
    [this.#hint, this.#answers, this.#considered] = [undefined, [], considered];
    performance.mark("hint-asked");
    const view = this.view;
    if (view?.legal.length)
      this.#send({ type: "hint", id: newId(), deal: view.deal, turn: view.turn });
  }

  goOn(): void {
    this.#goOn?.();
  }

  undo(): void {
    this.claiming = false;
    if (this.view?.can_undo) this.#send({ type: "undo", id: newId(), deal: this.view.deal });
  }

  ready(): void {
    if (this.view) this.#send({ type: "ready", id: newId(), deal: this.view.deal });
  }

  close(): void {
    this.#connection.close();
    this.#dropBacklog();
  }

  #send(command: Command): void {
    this.refusal = this.verdict = undefined;
    this.#connection.send(command);
  }

  #receive(message: HostMessage): void {
    if (message.type === "hint") {
      performance.mark("hint-shown");
      this.#hint = message;
    } else if (message.type === "answer") this.#answers = [...this.#answers, message];
    else if (message.type === "update") this.#enqueue(message);
    else {
      if (message.id === this.#unanswered) this.#unanswered = undefined;
      if (message.type === "verdict") this.verdict = message;
      // A stale command needs no apology: the view that follows puts the table right.
      if (message.type === "refusal" && message.reason.code !== "refused-stale") {
        this.refusal = message.reason;
      }
    }
  }

  #enqueue(update: Update): void {
    // A view from before the drawn move would put its card back in the hand for a moment.
    if (this.#unanswered && !update.events.length) return;
    if (update.events.some((event) => event.type === "undone")) this.#dropBacklog();
    if (this.#queue.length >= LONG_BACKLOG) {
      this.#dropBacklog();
      this.moment = this.flying = undefined;
      update = { ...update, events: [] };
    }
    this.#queue.push(update);
    if (!this.#showing) void this.#showAll();
  }

  #dropBacklog(): void {
    this.#queue = [];
    this.highlights = [];
    this.#interrupt?.();
  }

  async #showAll(): Promise<void> {
    this.#showing = true;
    for (let update; (update = this.#queue.shift());) {
      for (const milliseconds of this.#show(update)) {
        if (milliseconds > 0 && !(await this.#pause(milliseconds))) break;
      }
    }
    this.#showing = false;
  }

  #tell(event: TableEvent): void {
    this.told = [...this.told.slice(-7), [(this.told.at(-1)?.[0] ?? 0) + 1, event]];
  }

  #pause(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      if (milliseconds === Infinity) this.#goOn = () => resolve(true);
      else setTimeout(resolve, milliseconds / (this.claiming ? CLAIM_SPEED : 1), true);
      this.#interrupt = () => resolve(false);
    });
  }

  /** Draws one update, yielding each pause that it needs. */
  *#show({ events, view }: Update): Generator<number> {
    for (const event of events) {
      if (isMoveEvent(event)) {
        const isDrawn = this.view?.to_move === null && event.seat === view.seat; // by play()
        if (!isDrawn) {
          yield this.#lastMoveAt + pace("think") - performance.now();
          this.#showMove(event);
        }
        if (event.type === "played") this.#highlight(event.highlights);
      } else if (event.type === "thrown-in") {
        yield* this.#showThrownIn(view, event);
      } else if (event.type === "trick-won") {
        yield* this.#showTrick(view, event.seat);
        this.#highlight(event.highlights);
      } else if (event.type === "scored") {
        this.view = { ...view, phase: "playing" };
        this.claiming = false;
        yield pace("pause") * (this.highlights.length ? 2 : 1);
        const winners = view.standings.filter(({ place }) => place === 1);
        const won = winners.some(({ seats }) => seats.some((seat) => seat === view.seat));
        if (view.phase === "over" && won) playSound("victory");
      } else if (event.type === "dealt") {
        this.moment = { kind: "dealing", redeals: event.redeals };
        this.view = view;
        playSound("deal");
        this.#tell(event);
        yield pace("deal") * (event.redeals ? 2.5 : 1);
        this.moment = undefined;
        return; // The player may have bid meanwhile, and that must stay drawn.
      } else {
        this.moment = { kind: "undone" };
        this.flying = undefined;
      }
    }
    this.view = view;
  }

  #showMove(event: MoveEvent): void {
    this.#lastMoveAt = performance.now();
    this.flying = event.type === "played" ? event.card : undefined;
    if (event.type === "passed") this.moment = { kind: "passing", giver: event.seat };
    else if (this.moment?.kind !== "dealing") this.moment = undefined;
    playSound(event.type === "bid" ? "bid" : "card");
    this.#tell(event);
  }

  #highlight(fresh: Highlight[] = []): void {
    if (!fresh[0]) return;
    playSound(isCut(fresh[0]) ? "cut" : fresh[0].kind.endsWith("made") ? "made" : "set");
    this.highlights = [...this.highlights, ...fresh];
    const end = () => (this.highlights = this.highlights.filter((each) => !fresh.includes(each)));
    setTimeout(end, pace("highlight"));
  }

  /** The host's view already holds the new cards, so the calls are drawn on the one before. */
  *#showThrownIn(after: TableView, thrown: ThrownIn): Generator<number> {
    const before = waiting(this.view ?? after);
    const seats = before.seats.map((each, seat) => ({ ...each, bid: thrown.bids[seat] ?? null }));
    this.view = { ...before, seats, can_undo: false };
    this.moment = { kind: "thrown-in", thrown };
    playSound("gather");
    this.#tell(thrown);
    yield pace("read");
  }

  /** The host's view has already cleared a full trick away, so it is drawn on the one before. */
  *#showTrick(after: TableView, seat: number): Generator<number> {
    const trick = after.last_trick ?? after.trick;
    this.view = { ...waiting(this.view ?? after), hand: after.hand, trick };
    this.moment = { kind: "resting", seat };
    yield this.lingers(after) ? Infinity : pace("rest");
    this.moment = { kind: "gathering", seat };
    playSound(seat === after.seat ? "won" : "gather");
    yield pace("gather");
    this.moment = this.flying = undefined;
    this.highlights = this.highlights.filter((each) => !isCut(each));
    this.#lastMoveAt = performance.now() - pace("think") / 2;
  }
}
