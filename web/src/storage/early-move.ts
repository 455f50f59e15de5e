/**
 * A move made on the saved view before Python has started, kept so that a reload cannot lose it.
 * Sending it twice is harmless, since it carries an id and names its turn.
 */
import type { MoveCommand } from "../../generated/protocol";
import { readLocal, writeLocal } from "./local";

const key = (table: string) => `hukum.move.${table}`;

export const holdMove = (table: string, move: MoveCommand) => void writeLocal(key(table), move);

export const heldMove = (table: string) => readLocal(key(table)) as MoveCommand | undefined;

export const dropMove = (table: string) => void writeLocal(key(table), undefined);
