/** A hash of everything in the release. */
declare const RELEASE: string;
/** Each file's address, and its hash for subresource integrity. */
declare const FILES: Record<string, string>;
/** Likewise, the files that are cached only when a page asks for them. */
declare const ONCE_USED: Record<string, string>;
/** Likewise, each page. Only those in the languages that a player has opened are cached. */
declare const PAGES: Record<string, string>;
/** Each language's first page, with English first. */
declare const HOMES: string[];
