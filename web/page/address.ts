// Keeps the address and the browser's history in step with the page.

/** What a reload needs beside the address. It is kept with the history's entry. */
export interface Kept {
  /** A link for each view that has been opened. */
  links: string[];
  test: string;
}

const RETRY_MS = 1000;
let retry: number | undefined;

/** `null` in an entry that the page has not written, as after following a link. */
export const kept = (): Kept | null => history.state;

export function writeAddress(link: string, keep: Kept, isNewEntry = false): void {
  const url = new URL(link, location.href);
  if (url.searchParams.has("hand")) url.search = "";
  clearTimeout(retry);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](keep, "", url);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  // Browsers refuse a hundred changes in quick succession: some throw, and some say nothing.
  if (location.href !== url.href) retry = setTimeout(() => writeAddress(link, keep), RETRY_MS);
}
