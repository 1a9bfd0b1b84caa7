// The live module in Node, with as much of a page as it needs.
import { WebSocket } from "ws";

export interface Table {
  invitation: string;
  mark: string | null;
  footing: string;
  is_unsent: boolean;
  round: { moves: string; score: number[] };
}

export interface LiveModule {
  start(page: EventTarget): void;
}

/** As in src/live/client/relay.rs. */
const SILENCE_MILLIS = 30_000;

/** What every player so far has sent and received. */
export const traffic = { sent: 0, sentBytes: 0, received: 0, receivedBytes: 0 };

export async function loadLiveModule(script: string, wasm: Uint8Array): Promise<LiveModule> {
  const live = await import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);
  await live.default({ module_or_path: wasm });
  return live;
}

export const countMoves = ({ round }: Table): number => round.moves.match(/\d/g)?.length ?? 0;

export class Player {
  table?: Table;
  /** As the module names it. */
  trouble: string | null = null;
  /** The last thing that the relay or the network said against it, in their own words. */
  complaint = "";
  readonly #page: EventTarget;
  #onReport = (): void => undefined;
  /** How far the module's clock has been put forward, and its alarm. */
  #skipped = 0;
  #ring = (): void => undefined;
  #onFrame = (): void => undefined;

  constructor(live: LiveModule, relay: string) {
    const items = new Map<string, string>();
    const complain = (words: string): void => {
      this.complaint = words;
    };
    const heard = (): void => this.#onFrame();
    class WatchedSocket extends WebSocket {
      constructor(address: string) {
        super(address);
        // A failure also closes the socket, which is what the module listens for.
        this.on("error", (error) => complain(error.message));
        this.on("message", (data: Buffer) => {
          traffic.received++;
          traffic.receivedBytes += data.length;
          const words = String(data).match(/^\[\s*"(?:NOTICE"|CLOSED".*?|OK".*?false)\s*,\s*"(.+)"\s*\]$/)?.[1];
          if (words) complain(words);
          if (/^\[\s*"(EOSE|CLOSED)"/.test(String(data))) heard();
        });
      }

      override send(frame: string): void {
        traffic.sent++;
        traffic.sentBytes += frame.length;
        super.send(frame);
      }
    }
    this.#page = Object.assign(new EventTarget(), {
      WebSocket: WatchedSocket,
      clearTimeout,
      setTimeout: (ring: () => void, millis: number) => {
        this.#ring = ring;
        return setTimeout(ring, millis).unref();
      },
      crypto,
      performance: { now: () => performance.now() + this.#skipped },
      document: Object.assign(new EventTarget(), { documentElement: { dataset: { relays: relay } } }),
      location: new URL("http://127.0.0.1/"),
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
      this.table = report.Table ?? this.table;
      if (report.Line) this.trouble = report.Line[1];
      this.#onReport();
    });
    live.start(this.#page);
  }

  order(order: unknown): void {
    this.#page.dispatchEvent(new CustomEvent("live-order", { detail: JSON.stringify(order) }));
  }

  play(square: number): void {
    this.order({ Act: { Play: { from: null, to: square } } });
  }

  /** Skips to when the module asks a silent relay whether it is there, and says if it answered in so many seconds. */
  probe(seconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), seconds * 1000);
      this.#onFrame = () => {
        clearTimeout(timer);
        setImmediate(() => resolve(true));
      };
      this.#skipped += SILENCE_MILLIS;
      this.#ring();
    });
  }

  /** Gives up the game, and with it the socket. */
  leave(): void {
    this.order({ Forget: this.table?.invitation ?? "" });
  }

  /** Waits for a table that passes the test, and fails after so many seconds. */
  until(isWanted: (table: Table) => boolean, seconds = 60): Promise<Table> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Stuck at ${JSON.stringify(this.table)}`)), seconds * 1000);
      this.#onReport = () => {
        if (!this.table || !isWanted(this.table)) return;
        clearTimeout(timer);
        resolve(this.table);
      };
      this.#onReport();
    });
  }
}
