/** The page's own address changes at a friends' table, so others are made from the home screen's. */

/** The CODE of /t/CODE. */
export const tableInPath = () => /\/t\/([^/.]+)$/.exec(location.pathname)?.[1];

export const HOME = new URL(tableInPath() ? ".." : "", location.href).href;

export const fromHome = (path: string) => new URL(path, HOME).href;
