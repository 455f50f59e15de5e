/** The requests about events that need no socket. */
import {
  EVENT_CODE_LENGTH,
  type CreatedEvent,
  type EventPlan,
  type EventResults,
  type EventSummary,
  type OwnEvents,
} from "../../../generated/protocol";
import { heldProfiles } from "../../storage/profile";
import { latinDigits } from "../../text";
import { ensureProfile } from "./profile";
import { request, RequestError } from "./request";

export async function createEvent(plan: EventPlan, name: string, plays: boolean): Promise<string> {
  const secret = (await ensureProfile())?.secret;
  if (!secret) throw new RequestError("unreachable");
  return (await request<CreatedEvent>("api/events", { secret, name, plays, plan })).code;
}

/** Latest first. Asking makes no profile. */
export async function ownEvents(): Promise<EventSummary[]> {
  const { current } = await heldProfiles();
  if (!current?.id) return [];
  return (await request<OwnEvents>("api/events/own", { secret: current.secret })).events;
}

export async function eventResults(event: string): Promise<string> {
  const secret = (await heldProfiles()).current?.secret;
  return (await request<EventResults>("api/events/results", { event, secret })).csv;
}

/** The code in whatever was typed or pasted: a link, or digits in groups and in any script. */
export function readEventCode(text: string): string | undefined {
  const code = latinDigits(/\/e\/([^/?#]+)/.exec(text)?.[1] ?? text).replace(/%20|[\s-]/g, "");
  return code.length === EVENT_CODE_LENGTH && /^\d+$/.test(code) ? code : undefined;
}

/** In threes, as it is read aloud. */
export const spokenEventCode = (code: string) => code.replace(/\B(?=(\d{3})+$)/g, " ");
