import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.ts";

/** The gzipped size of each file in a folder whose name matches. */
export function gzippedSizes(folder: string, pattern: RegExp): Record<string, number> {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return Object.fromEntries(names.map((name) => [name, gzipSync(readFileSync(join(folder, name))).length]));
}

/** A language's page with its styles, first font and messages; the app's script; and the first part of its wasm. */
export function firstLoadBytes(site: string = DIST, languageFolder = ""): number {
  const sizes = { ...gzippedSizes(join(site, languageFolder), /^index\.html$/), ...gzippedSizes(site, /^app/) };
  return Object.values(sizes).reduce((sum, size) => sum + size, 0);
}

/** All that a visitor with a link or a save waits for. */
export function linkLoadBytes(languageFolder = ""): number {
  const more = Object.values(gzippedSizes(DIST, /^(chunk|later)-/));
  return more.reduce((sum, size) => sum + size, firstLoadBytes(DIST, languageFolder));
}
