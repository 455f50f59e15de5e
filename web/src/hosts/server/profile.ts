/** This device's profile, kept in step with the server's copy. See docs/online.md. */
import { SECRET_DIGITS, type Blocks, type OwnProfile } from "../../../generated/protocol";
import { heldProfiles, newSecret, type Held } from "../../storage/profile";
import { readSettings, settings } from "../../storage/settings.svelte";
import { latinDigits } from "../../text";
import { known, type Profile } from "./known.svelte";
import { request, RequestError } from "./request";

export type { Profile };

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/**
 * The profile, which is made if there is none. It costs a request only the first time, and when the
 * name or the face has changed. Undefined if the server cannot be asked: one can play without it.
 */
export function ensureProfile(): Promise<Profile | undefined> {
  async function ensure(): Promise<Profile | undefined> {
    // The secret is stored before the server hears of it, so two tabs or two tries make one profile.
    const { current } = await heldProfiles((profiles) => {
      profiles.current ??= { secret: newSecret(), name: "", face: "" };
    });
    const held = current as Held;
    const isAsKnown = held.name === settings.name && held.face === settings.face;
    return isAsKnown && known.profile?.secret === held.secret ? known.profile : bringInStep(held);
  }
  return inTurn(async () => (await ensure()) ?? ensure()).catch(() => undefined);
}

/** Asks the server afresh, and makes no profile. Like all below, it may throw a `RequestError`. */
export const refreshProfile = () =>
  inTurn(async () => {
    const { current } = await heldProfiles();
    return current ? bringInStep(current) : (known.profile = undefined);
  });

/** The profile that has this secret, which is left as it is. */
export async function lookUp(secret: string): Promise<Profile> {
  return { ...(await request<OwnProfile>("api/profile", { secret })), secret };
}

/** The one that was in use stays on this device, to be switched back to. */
export const switchTo = (profile: Profile) =>
  inTurn(async () => {
    const { secret } = profile;
    await heldProfiles((profiles) => {
      const all = [profiles.current ?? [], profiles.others].flat();
      const fetched = all.find((each) => each.secret === secret)?.fetched;
      profiles.others = all.filter((each) => each.id && each.secret !== secret);
      profiles.current = { secret, fetched, ...asHeld(profile) };
    });
    const { name, face } = asHeld(profile);
    Object.assign(settings, { name, face });
    known.profile = profile;
  });

export const deleteProfile = (secret: string) =>
  inTurn(async () => {
    await request("api/profile/delete", { secret }).catch(unlessUnknown);
    await dropProfile(secret);
    known.profile = undefined;
  });

/** Takes it off this device only. */
export const dropProfile = (secret: string) =>
  heldProfiles((profiles) => {
    if (profiles.current?.secret === secret) profiles.current = undefined;
    profiles.others = profiles.others.filter((each) => each.secret !== secret);
  });

/** A request about the profile in use. */
export async function askAsPlayer<T>(path: string, body: object = {}): Promise<T> {
  const profile = await ensureProfile();
  if (!profile) throw new RequestError("unreachable");
  return request<T>(`api/profile/${path}`, { ...body, secret: profile.secret });
}

export async function setBlocked(profile: string, blocked: boolean): Promise<void> {
  const blocks = await askAsPlayer<Blocks>("block", { profile, blocked });
  known.profile &&= { ...known.profile, ...blocks };
}

/** The secret in whatever was typed or pasted: a private link, or digits in groups. */
export function readSecret(text: string): string | undefined {
  const digits = latinDigits(text.replace(/^.*#\/profile\//s, "")).replace(/[\s-]/g, "");
  return digits.length === SECRET_DIGITS && /^\d+$/.test(digits) ? digits : undefined;
}

/** Undefined if the server no longer has it. */
async function bringInStep(held: Held): Promise<Profile | undefined> {
  const { secret } = held;
  const { name, face } = settings;
  const changes = {
    name: name === held.name ? null : name,
    face: face === held.face ? null : face,
  };
  const own = await (held.id
    ? request<OwnProfile>("api/profile", { secret, ...changes }).catch(unlessUnknown)
    : request<OwnProfile>("api/profiles", { secret, name, face }));
  await heldProfiles((profiles) => {
    if (profiles.current?.secret !== secret) return;
    if (own) return void Object.assign(profiles.current, asHeld(own));
    // Its secret is kept, since a server that is restored from a backup may know it again.
    profiles.others.unshift({ ...profiles.current, isLost: true });
    profiles.current = undefined;
  });
  // Another device, or the operator, may have changed them.
  if (own && settings.name === name) settings.name = own.name;
  if (own && settings.face === face) settings.face = asHeld(own).face;
  return (known.profile = own && { ...own, secret });
}

/** A face that this version cannot draw counts as none. */
const asHeld = ({ id, name, face }: OwnProfile) => ({
  id,
  name,
  face: readSettings({ face }).face,
});

function unlessUnknown(error: unknown): undefined {
  if (!(error instanceof RequestError && error.message === "refused-no-profile")) throw error;
}
