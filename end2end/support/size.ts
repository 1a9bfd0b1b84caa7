import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.ts";

/** The gzipped size of each file in a folder whose name matches. */
export function gzippedSizes(folder: string, pattern: RegExp): Record<string, number> {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return Object.fromEntries(names.map((name) => [name, gzipSync(readFileSync(join(folder, name))).length]));
}

/** The page with its styles and first font, the app's script, and its wasm. */
const FIRST_LOAD: RegExp = /^(index\.html|app)/;

export function firstLoadBytes(folder: string = DIST): number {
  return Object.values(gzippedSizes(folder, FIRST_LOAD)).reduce((sum, size) => sum + size, 0);
}
