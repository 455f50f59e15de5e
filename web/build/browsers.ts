/**
 * The oldest browsers that the game runs in. Pyodide supports no older Chrome or Safari, and the
 * styles need `:has()`, which came last to Firefox. browsers.test.ts holds the build to this claim.
 */
export const OLDEST = { Chrome: 112, Firefox: 121, Safari: 16.4 };

const EACH = Object.entries(OLDEST);

/** As in "Chrome 112, Firefox 121, Safari 16.4". */
export const CLAIM = EACH.map(([name, version]) => `${name} ${version}`).join(", ");

export const TARGETS = EACH.map(([name, version]) => `${name.toLowerCase()}${version}`);
