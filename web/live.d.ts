// What the site builder puts before live.js, in the same module. See src/bin/live.rs and src/live/client.

interface Platform extends Pick<Storage, "getItem" | "setItem" | "removeItem" | "key"> {
  millis(): number;
  millisOpen(): number;
  isHidden(): boolean;
  fillRandom(bytes: Uint8Array): void;
}

declare class Live {
  constructor(platform: Platform, relayCount: number);
  handle(input: string): string | undefined;
}

type Input =
  | { Order: unknown }
  | { Opened: number }
  | { Heard: [relay: number, frame: string] }
  | { Closed: number }
  | "Alarm"
  | "Woke"
  | "Stored";

type Effect =
  | { Report: unknown }
  | { Connect: number }
  | { Send: [relay: number, frame: string] }
  | { Disconnect: number }
  | { Alarm: number };
