import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const PROJECT: string = resolve(fileURLToPath(import.meta.url), "../../..");
export const DIST: string = join(PROJECT, "dist");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** A static host on loopback that behaves as GitHub Pages does: gzip, and ten minutes' caching. */
export interface Host {
  url: string;
  /** The folder being served. Change it to publish another release. */
  folder: string;
  /** The paths that were asked for and not found. */
  missing: string[];
  close(): Promise<void>;
}

export async function host(folder: string = DIST, base = "/"): Promise<Host> {
  const zipped = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const file = join(site.folder, pathname.slice(base.length) || "index.html");
      const body = zipped.get(file) ?? gzipSync(await readFile(file));
      zipped.set(file, body);
      response.writeHead(200, {
        "cache-control": "max-age=600",
        "content-encoding": "gzip",
        "content-length": body.length,
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(body);
    } catch {
      site.missing.push(pathname);
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    folder,
    missing: [],
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
  return site;
}
