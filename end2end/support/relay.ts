// Relays on loopback, real and faulty, and a site that uses them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocketServer } from "ws";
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

type Frame = ["REQ", subscription: string] | ["EVENT", { id: string }];

const REPLIES = {
  refuses: ([type, subject]: Frame) =>
    type === "REQ" ? ["CLOSED", subject, "restricted: members only"] : ["OK", subject.id, false, "blocked: no"],
  "rate-limits": ([type, subject]: Frame) =>
    type === "REQ" ? ["EOSE", subject] : ["OK", subject.id, false, "rate-limited: slow down"],
  hangs: () => undefined,
};

export interface FakeRelay extends Relay {
  /** Every frame that it has been sent. */
  heard: string[];
}

export async function startFakeRelay(manner: keyof typeof REPLIES): Promise<FakeRelay> {
  const heard: string[] = [];
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) =>
    socket.on("message", (data) => {
      heard.push(String(data));
      const reply = REPLIES[manner](JSON.parse(String(data)));
      if (reply) socket.send(JSON.stringify(reply));
    }),
  );
  await once(server, "listening");
  const close = async () => {
    for (const socket of server.clients) socket.terminate();
    await new Promise((closed) => server.close(closed));
  };
  return { url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, heard, close };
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
