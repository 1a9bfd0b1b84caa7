import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const PROJECT: string = resolve(fileURLToPath(import.meta.url), "../../..");
export const DIST: string = join(PROJECT, "dist");
/** Another real build, with other wasm and a footer. scripts/verify makes it. */
export const NEXT: string = join(PROJECT, "target/next-release/dist");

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
  /** Changes each page before it is served. */
  edit?: (page: string) => string;
  /** The paths that were asked for and not found. */
  missing: string[];
  /** Sees each request first, to play a faulty host. It returns true if it has dealt with it. */
  fault?: (path: string, response: ServerResponse) => boolean;
  close(): Promise<void>;
}

/** Every file of a build, with those in the languages' folders. */
export function filesIn(folder: string = DIST): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
}

/** The name that a file was published under, given how it starts. */
export function published(prefix: string, folder: string = DIST): string {
  const name = readdirSync(folder).find((name) => name.startsWith(prefix));
  if (name === undefined) throw new Error(`${folder} has no ${prefix}`);
  return name;
}

export async function host(folder: string = DIST, base = "/"): Promise<Host> {
  const zipped = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (site.fault?.(pathname, response)) return;
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const file = join(site.folder, pathname.replace(/\/$/, "/index.html").slice(base.length));
      const edit = file.endsWith("index.html") ? site.edit : undefined;
      const body = zipped.get(file) ?? gzipSync(edit ? edit(await readFile(file, "utf8")) : await readFile(file));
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
