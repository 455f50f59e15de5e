/** How safe the player's things are in this browser. */

class Safety {
  /** The kinds of storage whose last use failed. */
  failing = $state({ database: false, localStorage: false });
  #hasAsked = false;

  get saving(): boolean {
    return !this.failing.database && !this.failing.localStorage;
  }

  /** Asks the browser not to clear the site when space is short. Once a visit is enough. */
  askToKeep(): void {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    // Plain HTTP has no `storage`.
    void navigator.storage?.persist?.().catch(() => false);
  }
}

export const safety = new Safety();
