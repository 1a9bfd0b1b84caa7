// Relays on loopback, real and faulty, and a site that uses them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket, WebSocketServer } from "ws";
import { type Host, host, PROJECT } from "./server.ts";

const PROGRAM: string = join(PROJECT, "target/relay/debug/relay");

export interface Relay {
  url: string;
  close(): Promise<void>;
}

export interface RealRelay extends Relay {
  /** Starts it again, empty, on the same port, whether or not it was closed. */
  restart(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

const isRunning = (child: ChildProcess): boolean => child.exitCode === null && child.signalCode === null;

/** Runs any relay program on a free port. Closing it kills it without warning. */
export async function runRelay(launch: (port: number) => ChildProcess): Promise<RealRelay> {
  const port = await freePort();
  let child: ChildProcess | undefined;
  const kill = () => child?.kill("SIGKILL");
  const close = async () => {
    process.off("exit", kill);
    if (child && isRunning(child) && kill()) await once(child, "exit");
  };
  const restart = async () => {
    await close();
    child = launch(port);
    process.on("exit", kill);
    while (!(await isListening(port))) {
      if (!isRunning(child)) throw new Error(`The relay could not start on port ${port}`);
      await pause(20);
    }
  };
  await restart();
  return { url: `ws://127.0.0.1:${port}`, close, restart };
}

/** The relay that scripts/relay runs. The limit is for each connection. */
export function startRelay(eventsAMinute?: number): Promise<RealRelay> {
  if (!existsSync(PROGRAM)) throw new Error("Build the relay first, by running scripts/relay once");
  const limit = eventsAMinute === undefined ? [] : [String(eventsAMinute)];
  return runRelay((port) => spawn(PROGRAM, [String(port), ...limit], { stdio: ["ignore", "ignore", "inherit"] }));
}

// biome-ignore lint/suspicious/noExplicitAny: a frame's parts depend on its first.
type Frame = [type: string, ...parts: any[]];

/** How a relay differs from the real one behind it. */
export interface Manner {
  /** Answers a client's frame in the real relay's place, or with null swallows it. */
  answer?: (frame: Frame) => Frame | null | undefined;
  /** Whether a frame of the real relay's is kept from the client. */
  hides?: (frame: Frame) => boolean;
}

export const refuses = (why: string): Manner => ({
  answer: ([type, event]) => (type === "EVENT" ? ["OK", event.id, false, why] : undefined),
});

export const HANGS: Manner = { answer: () => null };

/** As NIP-78 asks, for a reader who hasn't signed in. */
export const HIDES_APP_DATA: Manner = { hides: ([type, , event]) => type === "EVENT" && event.kind === 30078 };

/** nostr-rs-relay doesn't answer a request that repeats an open one. */
export function ignoresRepeats({ evenIfClosed }: { evenIfClosed: boolean }): Manner {
  let isOpen = false;
  return {
    answer: ([type, id]) => {
      if (id !== "probe") return undefined;
      const isRepeat = isOpen && type === "REQ";
      isOpen = type === "REQ" || evenIfClosed;
      return isRepeat ? null : undefined;
    },
  };
}

/** For everyone together, as for two players behind one address. */
export function allowsAMinute(limit: number, now: () => number = Date.now): Manner {
  const times: number[] = [];
  return {
    answer: ([type, event]) => {
      if (type !== "EVENT") return undefined;
      const isFull = times.filter((time) => time > now() - 60_000).length >= limit;
      if (!isFull) times.push(now());
      return isFull ? ["OK", event.id, false, "rate-limited: slow down"] : undefined;
    },
  };
}

export interface OddRelay extends Relay {
  manner: Manner;
  /** Every frame that it has been sent. */
  heard: string[];
  /** Makes a connection, counted from the first, carry nothing more while it stays open. */
  silence(connection: number): void;
}

/** A real relay behind a front with a manner of its own. */
export async function startOddRelay(manner: Manner): Promise<OddRelay> {
  const real = await startRelay();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const silent = new Set<number>();
  let connections = 0;
  server.on("connection", (client) => {
    const connection = connections++;
    const behind = new WebSocket(real.url).on("error", () => client.terminate());
    const opened = new Promise((open) => behind.on("open", open));
    client.on("close", () => behind.terminate());
    client.on("message", (data) => {
      if (silent.has(connection)) return;
      odd.heard.push(String(data));
      const answer = odd.manner.answer?.(JSON.parse(String(data)));
      if (answer) client.send(JSON.stringify(answer));
      else if (answer === undefined) opened.then(() => behind.send(String(data)));
    });
    behind.on("message", (data) => {
      if (!silent.has(connection) && !odd.manner.hides?.(JSON.parse(String(data)))) client.send(String(data));
    });
  });
  await once(server, "listening");
  const odd: OddRelay = {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    manner,
    heard: [],
    silence: (connection) => silent.add(connection),
    close: async () => {
      for (const socket of server.clients) socket.terminate();
      await Promise.all([new Promise((closed) => server.close(closed)), real.close()]);
    },
  };
  return odd;
}

/**
 * Serves dist/ as if it had been built with these as RELAYS. The service worker would refuse the changed page,
 * so block it.
 */
export async function hostWithRelays(urls: string[]): Promise<Host> {
  const site = await host();
  site.edit = (page) =>
    page
      .replace(/ data-relays="[^"]*"/, "")
      .replace("<html", urls.length > 0 ? `<html data-relays="${urls.join(",")}"` : "<html")
      .replace(/connect-src [^;]*/, ["connect-src 'self'", ...urls].join(" "));
  return site;
}
