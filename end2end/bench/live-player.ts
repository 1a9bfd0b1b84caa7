// The built live module in Node, with as much of a page as it needs.
import { readFileSync } from "node:fs";
import { WebSocket } from "ws";
import { DIST, published } from "../support/server.ts";

export interface Table {
  invitation: string;
  connection: string;
  is_unsent: boolean;
  round: { moves: string; score: number[] };
}

/** What every player so far has sent and received. */
export const traffic = { sent: 0, sentBytes: 0, received: 0, receivedBytes: 0 };

class CountedSocket extends WebSocket {
  constructor(address: string) {
    super(address);
    // A failure also closes the socket, which is what the module listens for.
    this.on("error", () => undefined);
    this.on("message", (data: Buffer) => {
      traffic.received++;
      traffic.receivedBytes += data.length;
    });
  }

  override send(frame: string): void {
    traffic.sent++;
    traffic.sentBytes += frame.length;
    super.send(frame);
  }
}

const script: string = readFileSync(`${DIST}/${published("live-")}`, "base64");
const live = await import(`data:text/javascript;base64,${script}`);
await live.default({ module_or_path: readFileSync(`${DIST}/${published("live_bg")}`) });

export class Player {
  readonly #page: EventTarget;
  #table?: Table;
  #onTable = (): void => undefined;

  constructor(relay: string) {
    const items = new Map<string, string>();
    this.#page = Object.assign(new EventTarget(), {
      WebSocket: CountedSocket,
      clearTimeout,
      setTimeout: (ring: () => void, millis: number) => setTimeout(ring, millis).unref(),
      crypto,
      document: Object.assign(new EventTarget(), { documentElement: { dataset: { relays: relay } } }),
      location: new URL("http://127.0.0.1/"),
      navigator: {},
      localStorage: {
        getItem: (key: string) => items.get(key),
        setItem: (key: string, text: string) => items.set(key, text),
        removeItem: (key: string) => items.delete(key),
        key: (index: number) => [...items.keys()][index],
      },
    });
    this.#page.addEventListener("live-report", (event) => {
      const report = JSON.parse((event as CustomEvent<string>).detail);
      if (report.Fault) throw new Error(`A player was told ${report.Fault}`);
      this.#table = report.Table;
      this.#onTable();
    });
    live.start(this.#page);
  }

  order(order: unknown): void {
    this.#page.dispatchEvent(new CustomEvent("live-order", { detail: JSON.stringify(order) }));
  }

  /** Waits for a table that passes the test, and fails after a minute. */
  until(isWanted: (table: Table) => boolean): Promise<Table> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Stuck at ${JSON.stringify(this.#table)}`)), 60_000);
      this.#onTable = () => {
        if (!this.#table || !isWanted(this.#table)) return;
        clearTimeout(timer);
        resolve(this.#table);
      };
      this.#onTable();
    });
  }
}
