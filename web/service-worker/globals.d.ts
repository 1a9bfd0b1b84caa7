/** A hash of everything in the release. */
declare const RELEASE: string;
/** Each file's address, and its hash for subresource integrity. */
declare const FILES: Record<string, string>;
