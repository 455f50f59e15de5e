/** This browser's stay at one event: all that the server says of it, and all that can be asked. */
import {
  PROTOCOL,
  type EventClientMessage,
  type EventServerMessage,
  type EventView,
} from "../../../generated/protocol";
import { Line } from "../../hosts/server/line";
import { ensureProfile } from "../../hosts/server/profile";
import { noteEvent } from "../../storage/event";
import { newId } from "../../storage/ids";
import { heldProfiles } from "../../storage/profile";
import { settings } from "../../storage/settings.svelte";
import { fromHome } from "../../ui/addresses";
import { Conversation } from "../online/talk/conversation.svelte";

type Command = Extract<EventClientMessage, { id: string }>;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;

export class Attendance {
  readonly code: string;
  event = $state.raw<EventView>();
  online = $state(false);
  /** Why the server will not have this browser. */
  turnedAway = $state<string>();
  /** Why the last command was refused. */
  refusal = $state<string>();
  readonly conversation = new Conversation();

  #address = $state<string | null>(null);
  /** Of the profile that the server takes this browser for. */
  #secret: string | null = null;
  #wantsStandings = true;
  #line = this.#connect();
  /** Who waits for each command's answer. */
  #waiting: Record<string, ((refusal?: string) => void) | undefined> = {};
  #isClosed = false;

  constructor(code: string) {
    this.code = code;
  }

  get link(): string {
    return this.#address ? `${this.#address}/e/${this.code}` : fromHome(`e/${this.code}`);
  }

  /** Gives the code of the refusal, if there is one. */
  ask(command: WithoutId<Command>): Promise<string | undefined> {
    const id = newId();
    this.#line.send({ ...command, id });
    return new Promise((answered) => (this.#waiting[id] = answered));
  }

  /** A refusal is shown, unless it says only that the command has been overtaken. */
  async do(command: WithoutId<Command>): Promise<void> {
    this.refusal = undefined;
    const refusal = await this.ask(command);
    if (refusal && refusal !== "refused-stale") this.refusal = refusal;
  }

  async enter(name = settings.name): Promise<void> {
    const profile = await ensureProfile();
    if (!profile) return void (this.refusal = "unreachable");
    if (profile.secret !== this.#secret && !this.#isClosed) {
      this.#line.close();
      this.#line = this.#connect();
    }
    await this.do({ type: "enter", name });
  }

  /** Someone at a table is spared the standings' changes. */
  follow(standings: boolean): void {
    if (standings !== this.#wantsStandings) void this.ask({ type: "follow", standings });
    this.#wantsStandings = standings;
  }

  close(): void {
    this.#isClosed = true;
    this.#line.close();
  }

  #connect() {
    return new Line<Command, EventServerMessage>(
      fromHome("api/event-socket").replace(/^http/, "ws"),
      {
        // Looking on makes no profile.
        hello: async () => {
          const secret = (this.#secret = (await heldProfiles()).current?.secret ?? null);
          return { type: "hello", protocol: PROTOCOL, event: this.code, secret };
        },
        receive: (message) => this.#receive(message),
        stalled: () => undefined,
        dropped: (reason) => {
          [this.online, this.turnedAway] = [false, reason];
          if (reason) noteEvent(this.code, false);
        },
      },
    );
  }

  #receive(message: EventServerMessage): void {
    if (message.type === "welcome") {
      this.#address = message.address;
      if (!this.#wantsStandings) void this.ask({ type: "follow", standings: false });
    } else if (message.type === "event") {
      [this.event, this.online] = [message, true];
      noteEvent(this.code, !!message.you && message.phase !== "over");
    } else if (message.type === "talk") {
      this.conversation.hear(message.name, message.text, message.name === this.event?.you?.name);
    } else if (message.type !== "pong" && message.id) {
      this.#waiting[message.id]?.(message.type === "refusal" ? message.reason.code : undefined);
    }
  }
}
