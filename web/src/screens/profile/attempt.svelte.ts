import { RequestError } from "../../hosts/server/request";
import "words:friends";

/** One request at a time for a screen, with the reason why the last one failed. */
export class Attempt {
  isBusy = $state(false);
  /** A code of the catalogue. */
  problem = $state<string>();

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, undefined];
    try {
      await work();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.problem = error.message;
    } finally {
      this.isBusy = false;
    }
  }
}
