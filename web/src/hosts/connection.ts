import type { Command, HostMessage } from "../../generated/protocol";

/** A table's host, wherever it runs. The table screen knows nothing more about it. */
export interface Connection {
  /** Begins with an update that holds the table as it stands. */
  open(receive: (message: HostMessage) => void): void;
  send(command: Command): void;
  close(): void;
}
