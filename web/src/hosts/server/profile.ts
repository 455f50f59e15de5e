/** This device's profile, kept in step with the server's copy. See docs/online.md. */
import type { OwnProfile } from "../../../generated/protocol";
import { heldProfiles, newSecret, type Held } from "../../storage/profile";
import { settings } from "../../storage/settings.svelte";
import { request, RequestError } from "./request";

export type Profile = OwnProfile & { secret: string };

/** What the server last said to this page. */
let confirmed: Profile | undefined;
let queue: Promise<unknown> = Promise.resolve();

/**
 * The profile, which is made if there is none. It costs a request only the first time, and when the
 * name or the face has changed. Undefined if the server cannot be asked: one can play without it.
 */
export const ensureProfile = () => checkProfile(false).catch(() => undefined);

/** Like `ensureProfile`, but it fails with a `RequestError`, and can ask the server regardless. */
export function checkProfile(afresh = true): Promise<Profile> {
  const done = queue.then(() => bringInStep(afresh));
  queue = done.catch(() => undefined);
  return done;
}

async function bringInStep(afresh: boolean): Promise<Profile> {
  // The secret is stored before the server hears of it, so two tabs or two tries make one profile.
  const { current } = await heldProfiles((profiles) => {
    profiles.current ??= { secret: newSecret(), name: "", face: "", fetched: 0 };
  });
  const held = current as Held;
  const { secret } = held;
  const { name, face } = settings;
  const changes = {
    name: name === held.name ? null : name,
    face: face === held.face ? null : face,
  };
  const isSame = changes.name === null && changes.face === null;
  if (confirmed?.secret === secret && isSame && !afresh) return confirmed;

  let own: OwnProfile;
  try {
    own = await (held.id
      ? request<OwnProfile>("api/profile", { secret, ...changes })
      : request<OwnProfile>("api/profiles", { secret, name, face }));
  } catch (error) {
    if (!isUnknown(error)) throw error;
    await setAsideAsLost(secret);
    return bringInStep(afresh);
  }
  await heldProfiles(({ current }) => {
    if (current?.secret === secret)
      Object.assign(current, { id: own.id, name: own.name, face: own.face });
  });
  // Another device, or the operator, may have changed them.
  if (settings.name === name) settings.name = own.name;
  if (settings.face === face) settings.face = own.face;
  return (confirmed = { ...own, secret });
}

export const isUnknown = (error: unknown) =>
  error instanceof RequestError && error.message === "refused-no-profile";

/** Its secret is kept, since a server that is restored from a backup may know it again. */
const setAsideAsLost = (secret: string) =>
  heldProfiles((profiles) => {
    if (profiles.current?.secret !== secret) return;
    profiles.others.unshift({ ...profiles.current, isLost: true });
    profiles.current = undefined;
  });
