/** The page's own address changes at a table or an event, so others are made from the home screen's. */

/** The CODE of /t/CODE. */
export const tableInPath = () => /\/t\/([^/.]+)$/.exec(location.pathname)?.[1];

/** The CODE of /e/CODE. */
export const eventInPath = () => /\/e\/([^/.]+)$/.exec(location.pathname)?.[1];

export const HOME = new URL(tableInPath() || eventInPath() ? ".." : "", location.href).href;

export const fromHome = (path: string) => new URL(path, HOME).href;
