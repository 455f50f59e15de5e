import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { CLOSE_FOR_GOOD, type Hello } from "../../../generated/protocol";
import { Line } from "./line";

class FakeSocket {
  static OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 1;
  sent: string[] = [];
  onopen?: () => Promise<void>;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  send = (data: string) => this.sent.push(JSON.parse(data).type);
  close = () => (this.readyState = 3);
  say = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
}

async function welcomeLatest(): Promise<FakeSocket> {
  const socket = FakeSocket.all.at(-1) as FakeSocket;
  await socket.onopen?.();
  socket.say({ type: "welcome" });
  return socket;
}

const dropped = vi.fn();
let line: Line;
let isStalled: boolean;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => undefined);
  FakeSocket.all = [];
  dropped.mockClear();
  const hello = () => ({ type: "hello" }) as Hello;
  isStalled = false;
  const stalled = (now: boolean) => (isStalled = now);
  line = new Line("ws://127.0.0.1/", { hello, receive: () => undefined, dropped, stalled });
});

afterEach(() => line.close());

test("a socket that has gone silent is replaced, and the unanswered command is sent again", async () => {
  const first = await welcomeLatest();
  line.send({ type: "back", id: "answered" });
  first.say({ type: "ack", id: "answered" });
  line.send({ type: "start", id: "lost" });
  vi.advanceTimersByTime(11_000);
  expect(first.sent).toEqual(["hello", "back", "start", "ping"]);
  expect(dropped).toHaveBeenCalledWith();
  expect((await welcomeLatest()).sent).toEqual(["hello", "start"]);
});

test("a socket that answers its pings is kept", async () => {
  const socket = await welcomeLatest();
  for (let ping = 0; ping < 10; ping++) {
    vi.advanceTimersByTime(6000);
    socket.say({ type: "pong" });
  }
  expect([FakeSocket.all.length, socket.sent.length]).toEqual([1, 11]);
});

test("a phone that is unlocked tests its socket at once", async () => {
  const socket = await welcomeLatest();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(socket.sent).toEqual(["hello", "ping"]);
});

test("a page that is frozen hangs up, and comes back when its timers run again", async () => {
  const first = await welcomeLatest();
  document.dispatchEvent(new Event("freeze"));
  expect([first.readyState, dropped.mock.calls]).toEqual([3, [[]]]);
  vi.advanceTimersByTime(250);
  expect(FakeSocket.all).toHaveLength(2);
});

test("a command that the server could not store is kept and tried again", async () => {
  const first = await welcomeLatest();
  line.send({ type: "start", id: "a" });
  first.say({ type: "refusal", id: "a", reason: { code: "refused-unavailable" } });
  vi.advanceTimersByTime(2000);
  const second = await welcomeLatest();
  second.say({ type: "room" });
  expect([second.sent, isStalled]).toEqual([["hello", "start"], true]);
  second.say({ type: "ack", id: "a" });
  expect(isStalled).toBe(false);
});

test("somebody who is only waiting hears that the server is stalled, until it lets them in", async () => {
  (await welcomeLatest()).say({ type: "pong", stalled: true });
  expect(isStalled).toBe(true);
  vi.advanceTimersByTime(2000);
  FakeSocket.all[1]?.say({ type: "refusal", id: null, reason: { code: "refused-unavailable" } });
  expect(isStalled).toBe(true);
  vi.advanceTimersByTime(2500);
  (await welcomeLatest()).say({ type: "room" });
  expect([FakeSocket.all.length, isStalled]).toEqual([3, false]);
});

test("being turned away for good gives the reason and ends the attempts", async () => {
  const socket = await welcomeLatest();
  socket.say({ type: "refusal", id: null, reason: { code: "refused-outdated" } });
  socket.onclose?.({ code: CLOSE_FOR_GOOD });
  vi.advanceTimersByTime(60_000);
  document.dispatchEvent(new Event("visibilitychange"));
  expect([dropped.mock.calls, FakeSocket.all.length]).toEqual([[["refused-outdated"]], 1]);
});
