// As much of the WebDriver protocol as browsers.ts needs.
import { spawn } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

export interface Session {
  version: string;
  send<T>(path: string, body?: object): Promise<T>;
  click(selector: string): Promise<void>;
  key(key: string): Promise<void>;
  /** Waits until an expression is true in the page. */
  expect(expression: string): Promise<void>;
  end(): Promise<void>;
}

async function retry<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 150; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await pause(100);
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startSession(program: string, capabilities: object): Promise<Session> {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const call = async <T>(method: string, path: string, body?: object): Promise<T> => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await retry(() => call("GET", "/status"));
  type Started = { sessionId: string; capabilities: { browserVersion: string } };
  const started = await call<Started>("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const base = `/session/${started.sessionId}`;
  const send = <T>(path: string, body?: object): Promise<T> => call(body ? "POST" : "GET", base + path, body);
  return {
    version: started.capabilities.browserVersion,
    send,
    // Again if need be, since a button that has just come is shielded for a moment.
    click: (selector) =>
      retry(async () => {
        const found = await send<object>("/element", { using: "css selector", value: selector });
        await send(`/element/${Object.values(found)[0]}/click`, {});
      }),
    async key(value) {
      const actions = [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ];
      await send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    expect: (expression) =>
      retry(async () => {
        const script = `const $ = (selector) => document.querySelector(selector); return Boolean(${expression})`;
        if (!(await send("/execute/sync", { script, args: [] }))) throw new Error(`Never true: ${expression}`);
      }),
    async end() {
      await call("DELETE", base);
      driver.kill();
    },
  };
}
