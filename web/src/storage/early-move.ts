/**
 * A move made on the saved view before Python has started, kept so that a reload cannot lose it.
 * Sending it twice is harmless, since it carries an id and names its turn.
 */
import type { MoveCommand } from "../../generated/protocol";

const key = (table: string) => `hukum.move.${table}`;

function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function holdMove(table: string, move: MoveCommand): void {
  ifAllowed((storage) => storage.setItem(key(table), JSON.stringify(move)));
}

export function heldMove(table: string): MoveCommand | undefined {
  return ifAllowed((storage) => JSON.parse(storage.getItem(key(table)) ?? "") as MoveCommand);
}

export function dropMove(table: string): void {
  ifAllowed((storage) => storage.removeItem(key(table)));
}
