/** A random id of so many bytes. `crypto.randomUUID` is missing on plain HTTP. */
export function newId(length = 8): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Enough randomness for any order of the deck. */
export const newSeed = () => newId(32);
