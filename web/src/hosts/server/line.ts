/** A socket that comes back by itself, and sends each command again until it is answered. */
import {
  CLOSE_FOR_GOOD,
  type ClientMessage,
  type EventHello,
  type EventServerMessage,
  type Hello,
  type Ping,
  type ServerMessage,
} from "../../../generated/protocol";
import { Assembler } from "./patches";

export type Answerable = Extract<ClientMessage, { id: string }>;

/** A socket can look open for minutes after the network under it has changed. */
const QUIET_MS = 5000;
const DEAD_AFTER_MS = 5000;
const CONNECT_MS = 12_000;
const LONGEST_BACKOFF_MS = 4000;
const RESEND_MS = 1500;
const UNAVAILABLE = "refused-unavailable";

type Heard = ServerMessage | EventServerMessage;

export interface Listener<Message = ServerMessage> {
  hello(): Hello | Promise<Hello | EventHello>;
  receive(message: Message): void;
  /** With a reason, the server has turned this browser away and the line stays down. */
  dropped(reason?: string): void;
  /** Whether the trouble is that the server cannot store moves, rather than the line to it. */
  stalled(isStalled: boolean): void;
}

/** To a table, unless an event's messages are named. */
export class Line<
  Command extends { id: string } = Answerable,
  Message extends Heard = ServerMessage,
> {
  #url: string;
  #listener: Listener<Message>;
  #socket: WebSocket | undefined;
  #isWelcome = false;
  #unanswered = new Map<string, Command>();
  #lastRefusal = UNAVAILABLE;
  #failures = 0;
  /** The one thing waited for: the next attempt, the next ping, or giving up on an answer. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = new AbortController();

  constructor(url: string, listener: Listener<Message>) {
    this.#url = url;
    this.#listener = listener;
    const wake = () => {
      if (document.hidden) return;
      if (this.#isWelcome) this.#ping();
      else if (!this.#socket) this.#connect();
    };
    addEventListener("online", wake, this.#closed);
    // A frozen page's socket stays open, so the table would go on waiting for it.
    const lost = () => this.#tryAgain();
    addEventListener("offline", lost, this.#closed);
    document.addEventListener("freeze", lost, this.#closed);
    document.addEventListener("visibilitychange", wake, this.#closed);
    this.#connect();
  }

  get unanswered(): Command[] {
    return [...this.#unanswered.values()];
  }

  send(command: Command): void {
    this.#unanswered.set(command.id, command);
    this.#write(command);
  }

  /** Stops sending a command that events have overtaken. */
  forget(id: string): void {
    this.#unanswered.delete(id);
    this.#listener.stalled(false);
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp();
  }

  #connect(): void {
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = async () => {
      const hello = await this.#listener.hello();
      if (socket === this.#socket) socket.send(JSON.stringify(hello));
    };
    const assembler = new Assembler();
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.#receive(assembler.whole(JSON.parse(data)));
    socket.onclose = ({ code }) => {
      if (code !== CLOSE_FOR_GOOD) return this.#tryAgain();
      this.close();
      this.#listener.dropped(this.#lastRefusal);
    };
    this.#after(CONNECT_MS, () => this.#tryAgain());
  }

  #receive(message: Heard): void {
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === "welcome") {
      this.#isWelcome = true;
      for (const command of this.unanswered) this.#write(command);
    } else if (message.type === "ack") {
      this.#recover();
      if (!this.#unanswered.delete(message.id)) return;
    } else if (message.type === "refusal") {
      if (message.id !== null && !this.#unanswered.has(message.id)) return;
      if (message.reason.code === UNAVAILABLE) return this.#tryAgain(true);
      if (message.id === null) return void (this.#lastRefusal = message.reason.code);
      this.#listener.stalled(false);
      this.#unanswered.delete(message.id);
    } else if (message.type === "pong") {
      if (message.stalled) return this.#tryAgain(true);
      this.#recover();
    } else if (message.type === "room" && !this.#unanswered.size) {
      this.#listener.stalled(false);
    }
    this.#listener.receive(message as Message);
  }

  #recover(): void {
    this.#failures = 0;
    this.#listener.stalled(false);
  }

  #ping(): void {
    this.#write({ type: "ping" });
    this.#after(DEAD_AFTER_MS, () => this.#tryAgain());
  }

  #write(message: Command | Ping): void {
    if (this.#isWelcome && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  /** A stalled server is left too, since the next socket may reach a node that is not. */
  #tryAgain(isStalled = false): void {
    const atLeast = isStalled ? RESEND_MS : 0;
    this.#hangUp();
    this.#listener.stalled(isStalled);
    this.#listener.dropped();
    // At random, so that a restarted server is not met by everybody at once.
    const backoff = Math.min(LONGEST_BACKOFF_MS, 250 * 2 ** this.#failures++);
    this.#after(atLeast + backoff * (0.5 + Math.random() / 2), () => this.#connect());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isWelcome = false;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  #after(milliseconds: number, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, milliseconds);
  }
}
