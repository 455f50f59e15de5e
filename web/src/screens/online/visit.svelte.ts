/** This browser's stay at one table: all that the server says of it, and all that can be asked. */
import {
  PROTOCOL,
  type HostMessage,
  type RoomCommand,
  type RoomView,
  type SayCommand,
  type Saying,
  type ServerMessage,
  type TableOptions,
  type Update,
  type Welcome,
  type WriteCommand,
} from "../../../generated/protocol";
import { fromHome } from "../../ui/addresses";
import { store } from "../../storage/matches";
import { newId } from "../../storage/ids";
import { settings } from "../../storage/settings.svelte";
import { ruleSetName } from "../../storage/game-names";
import type { Connection } from "../../hosts/connection";
import { personName } from "../../table/places";
import { Line } from "../../hosts/server/line";
import { ensureProfile } from "../../hosts/server/profile";
import { recall, remember } from "../../storage/seats";
import { hasAsked, noticeOf, ruleChanges, type Notice } from "./notices";
import { Conversation, type TalkLine } from "./talk/conversation.svelte";
import { sayingText } from "./talk/sayings";
import { witnessProof, witnessRoom, witnessUpdate, type Testimony } from "./witness";

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
type Wish = WithoutId<RoomCommand | SayCommand | WriteCommand>;

/** The way back to the event that a table belongs to. */
export interface EventLink {
  label: string;
  onback: () => void;
}

const SAYING_MS = 4000;
const NOTICE_MS = 6000;

export class Visit {
  readonly code: string;
  room = $state.raw<RoomView>();
  /** The server's latest, which the table screen may not have drawn yet. */
  update = $state.raw<Update>();
  testimony = $state.raw<Testimony>();
  online = $state(false);
  /** The server is there, but cannot store moves. */
  stalled = $state(false);
  /** Why the server will not have this browser. */
  turnedAway = $state<string>();
  /** Something to tell the player, for a few seconds. */
  notice = $state.raw<Notice>();
  /** What each seat has just said. */
  said = $state<(Saying | undefined)[]>([]);
  readonly conversation = new Conversation();
  /** The latest line of talk, for a few seconds. */
  heard = $state.raw<TalkLine & { isPhrase: boolean }>();
  /** What the host's last change of rules changed, until the match starts. */
  ruleChanges = $state.raw<string[]>([]);

  #welcome = $state.raw<Welcome>();
  #profile = $state<string>();
  /** The options that the host has asked for, until the room shows the server's answer. */
  #wished = $state.raw<TableOptions>();
  #onAnswer: Record<string, ((refusal?: string) => void) | undefined> = {};
  #line: Line;
  #screen: ((message: HostMessage) => void) | undefined;
  /** The ids of the commands that came from the table screen, which hears their answers. */
  #fromScreen: Record<string, true | undefined> = {};
  /** Whether the screen may have drawn something that the server has not accepted. */
  #screenIsAdrift = false;
  #onLeft: (() => void) | undefined;
  #isWithdrawing = false;
  #clockAhead = 0;
  #timers: Record<string, ReturnType<typeof setTimeout>> = {};

  constructor(code: string) {
    this.code = code;
    this.#line = new Line(fromHome("api/socket").replace(/^http/, "ws"), {
      hello: async () => {
        const { id, secret } = (await ensureProfile()) ?? {};
        this.#profile = id;
        const token = this.#welcome?.token ?? recall(code).token ?? null;
        return { type: "hello", protocol: PROTOCOL, code, token, secret };
      },
      receive: (message) => this.#receive(message),
      stalled: (isStalled) => (this.stalled = isStalled),
      dropped: (reason) => {
        this.online = false;
        this.#screenIsAdrift = true;
        this.turnedAway = reason;
        if (reason === "refused-no-table" && recall(code).seated) remember(code, { seated: "" });
      },
    });
  }

  get isHost(): boolean {
    return this.room?.seat != null && this.room.seat === this.room.host;
  }

  get options(): TableOptions | undefined {
    return this.#wished ?? this.room?.options;
  }

  /** Whether this player's profile has a seat here that another browser holds, or none yet. */
  get isAwaited(): boolean {
    const isOwn = this.room?.people.some((person) => person && person.profile === this.#profile);
    return this.room?.seat === null && !!isOwn;
  }

  get link(): string {
    const address = this.#welcome?.address;
    return address ? `${address}/t/${this.code}` : fromHome(`t/${this.code}`);
  }

  /** The fragment never reaches a server or its logs. */
  get privateLink(): string {
    return `${this.link}#seat=${this.#welcome?.move_key}`;
  }

  /** By the server's clock, since a phone's may be wrong. */
  secondsUntil(time: number): number {
    return Math.max(0, time - Date.now() / 1000 - this.#clockAhead);
  }

  /** A refusal is shown as a notice. */
  do(command: Wish): void {
    void this.attempt(command).then((code) => {
      if (code && code !== "refused-stale") this.#tell({ code });
    });
  }

  /** Gives the code of the refusal, if the server refuses. */
  attempt(command: Wish): Promise<string | undefined> {
    this.notice = undefined;
    if (["sit", "ask", "claim"].includes(command.type) && this.#welcome) {
      // Before the seat is taken, or a reload at the wrong moment would lose it.
      remember(this.code, { token: this.#welcome.token });
      // The name that they have just typed is their profile's too.
      void ensureProfile();
    }
    const id = newId();
    this.#line.send({ ...command, id });
    return new Promise((resolve) => (this.#onAnswer[id] = resolve));
  }

  configure(options: TableOptions): void {
    this.#wished = options;
    this.do({ type: "configure", options });
  }

  /** Any seat that is to be had, in the lobby or in a match. */
  takeSeat(): void {
    const [seat, { name }] = [this.room?.people.indexOf(null) ?? -1, settings];
    const isUnderWay = this.room?.started && this.update?.view.phase !== "over";
    const mustAsk = isUnderWay && seat >= 0 && !this.isAwaited;
    this.do(mustAsk ? { type: "ask", seat, name } : { type: "sit", name });
  }

  withdraw(): void {
    this.#isWithdrawing = true;
    this.do({ type: "withdraw" });
  }

  /** Gives the seat up, and calls `done` once the server has taken it. */
  leave(done: () => void): void {
    this.#onLeft = done;
    this.do({ type: "leave" });
  }

  /** For the table screen, of the match that is being played. */
  connection(): Connection {
    let screen: ((message: HostMessage) => void) | undefined;
    return {
      open: (receive) => {
        this.#screen = screen = receive;
        if (this.update) receive(this.update);
      },
      send: (command) => {
        this.#fromScreen[command.id] = true;
        this.#line.send(command);
      },
      close: () => {
        if (this.#screen === screen) this.#screen = undefined;
      },
    };
  }

  close(): void {
    this.#line.close();
    Object.values(this.#timers).forEach(clearTimeout);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "welcome" || message.type === "pong") {
      this.#clockAhead = message.now - Date.now() / 1000;
    }
    switch (message.type) {
      case "welcome":
        this.#welcome = message;
        if (!recall(this.code).token) remember(this.code, { token: message.token });
        return;
      case "room":
        return this.#onRoom(message);
      case "update":
        return this.#onUpdate(message);
      case "proof":
        return this.#witness((known) => known && witnessProof(known, message));
      case "finished":
        return void store.keepRecord(message.match, message.record, message.seat);
      case "said":
        if (!this.#hear(message.seat, sayingText(message.saying), true)) return;
        this.said[message.seat] = message.saying;
        return this.#later(message.seat, SAYING_MS, () => (this.said[message.seat] = undefined));
      case "wrote":
        return void this.#hear(message.seat, message.text, false);
      case "hint":
      case "answer":
        return this.#screen?.(message);
      case "ack":
      case "refusal":
        if (message.id && this.#fromScreen[message.id]) {
          this.#screenIsAdrift ||= message.type === "refusal";
          this.#screen?.(message);
        } else if (message.id) {
          this.#onAnswer[message.id]?.(message.type === "ack" ? undefined : message.reason.code);
          Reflect.deleteProperty(this.#onAnswer, message.id);
        }
    }
  }

  #onRoom(room: RoomView): void {
    const before = this.room;
    this.room = room;
    this.online = true;
    this.#witness((known) => witnessRoom(known, room, before));
    // The way back to an event's table is through the event.
    if (!room.event && (room.seat !== null || recall(this.code).seated)) {
      remember(this.code, { seated: room.seat === null ? "" : ruleSetName(room.rules) });
    }

    if (!this.#line.unanswered.some(({ type }) => type === "configure")) this.#wished = undefined;
    if (room.started) this.ruleChanges = [];
    else if (before && before.rules.text !== room.rules.text) {
      this.ruleChanges = ruleChanges(before.rules, room.rules);
    }

    const notice = noticeOf(before, room);
    const isOver = this.update?.view.id === room.match && this.update.view.phase === "over";
    const isNoNews = notice?.code === "left" ? isOver : this.#isWithdrawing && room.seat === null;
    if (room.seat === null && this.#onLeft) this.#onLeft();
    else if (notice && !isNoNews) this.#tell(notice);
    this.#isWithdrawing &&= hasAsked(room);

    // Adding to the shuffle would agree to a rematch, so it waits for the player's own word.
    const me = room.seat === null ? undefined : room.people[room.seat];
    const owes = !room.started && me && !me.shuffled && !me.undecided;
    const isOnItsWay = this.#line.unanswered.some(
      (command) => command.type === "shuffle" && command.commitment === room.commitment,
    );
    if (owes && !isOnItsWay && this.testimony) {
      const { commitment, mine: randomness } = this.testimony;
      this.#line.send({ type: "shuffle", id: newId(), commitment, randomness });
    }
  }

  #onUpdate(update: Update): void {
    const [before, view] = [this.update?.view, update.view];
    this.update = update;
    this.#witness((known) => known && witnessUpdate(known, update));
    if (view.id !== before?.id) this.#screen = undefined;

    // A move whose answer was lost with the line: the table has gone on, so the screen must too.
    for (const command of this.#line.unanswered) {
      if (command.type !== "move") continue;
      if (view.id !== before?.id || command.deal !== view.deal || command.turn !== view.turn) {
        this.#line.forget(command.id);
        this.#screen?.({ type: "ack", id: command.id });
      }
    }
    // Somebody's coming or going is no reason to draw the table again.
    const isNews = update.events.length || JSON.stringify(view) !== JSON.stringify(before);
    if (isNews || this.#screenIsAdrift) this.#screen?.(update);
    this.#screenIsAdrift = false;
  }

  /** Read afresh each time, since another tab may be at the same table. */
  #witness(see: (known: Testimony | undefined) => Testimony | undefined): void {
    const stored = recall(this.code).testimony;
    this.testimony = see(stored?.match === this.room?.match ? stored : this.testimony);
    remember(this.code, { testimony: this.testimony });
  }

  #hear(seat: number, text: string, isPhrase: boolean): boolean {
    const name = personName(this.room?.people[seat]?.name, seat);
    const line = this.conversation.hear(name, text, seat === this.room?.seat);
    if (!line) return false;
    this.heard = { ...line, isPhrase };
    this.#later("heard", NOTICE_MS, () => (this.heard = undefined));
    return true;
  }

  #tell(notice: Notice): void {
    this.notice = notice;
    this.#later("notice", NOTICE_MS, () => (this.notice = undefined));
  }

  #later(what: string | number, milliseconds: number, run: () => void): void {
    clearTimeout(this.#timers[what]);
    this.#timers[what] = setTimeout(run, milliseconds);
  }
}
