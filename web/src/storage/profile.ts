/**
 * The profiles whose secrets this browser holds. They have a database of their own, which no export
 * reads. Unlike localStorage, it lets only one tab at a time read and then write.
 */
import { openDB } from "idb";

import { SECRET_DIGITS } from "../../generated/protocol";
import { safety } from "./safety.svelte";

const ANSWER_MS = 5000;

export interface Held {
  secret: string;
  /** Missing until the server has made the profile. */
  id?: string;
  /** As the server last gave them. */
  name: string;
  face: string;
  /** The last of its matches that this device has fetched. */
  fetched?: string;
  /** The server has said that it has no such profile. */
  isLost?: boolean;
}

export interface Profiles {
  format: 1;
  current?: Held;
  /** Those that were in use here before, and can be again. */
  others: Held[];
}

/** Without storage, a profile lasts for the visit. */
let latest: Profiles = { format: 1, others: [] };

/** Reads the profiles and, if `edit` changes them, stores them before any other tab can look. */
export async function heldProfiles(edit?: (profiles: Profiles) => void): Promise<Profiles> {
  const stored = async () => {
    const db = await openDB("hukum-profile", 1, {
      upgrade: (db) => void db.createObjectStore("profiles"),
    });
    const tx = db.transaction("profiles", edit ? "readwrite" : "readonly");
    db.close();
    const work = async () => {
      const profiles: Profiles = (await tx.store.get("held")) ?? structuredClone(latest);
      edit?.(profiles);
      if (edit) await tx.store.put?.(profiles, "held");
      return profiles;
    };
    return (await Promise.all([work(), tx.done]))[0];
  };
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, ANSWER_MS));
  const found = await Promise.race([stored().catch(() => undefined), late]);
  if (!found) edit?.(latest);
  else if (found.current) safety.askToKeep();
  return structuredClone((latest = found ?? latest));
}

export function newSecret(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(SECRET_DIGITS));
  return Array.from(numbers, (number) => number % 10).join("");
}
