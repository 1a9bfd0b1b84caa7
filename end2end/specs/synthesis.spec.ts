import type { Page } from "@playwright/test";
import { published } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

const RATE = 48_000;
const STROKES = ["x", "o", "slide"];
const ENDINGS = ["win", "loss", "draw", "match"];
const AUDIBLE = 0.003;

/** Two seconds of samples, with the named sounds asked for together at the start. */
async function render(page: Page, names: string[], isChalk = false): Promise<number[]> {
  const samples = await page.evaluate(
    async ({ file, names, isChalk, rate }) => {
      const { synthesise } = await import(`./${file}`);
      const context = new OfflineAudioContext(1, 2 * rate, rate);
      for (const name of names) synthesise(context, name, isChalk);
      return (await context.startRendering()).getChannelData(0).join();
    },
    { file: published("sound-"), names, isChalk, rate: RATE },
  );
  return samples.split(",").map(Number);
}

const isAudible = (sample: number) => Math.abs(sample) > AUDIBLE;
const start = (samples: number[]) => samples.findIndex(isAudible) / RATE;
const end = (samples: number[]) => samples.findLastIndex(isAudible) / RATE;
const peak = (samples: number[]) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The pitch between two times, in hertz, from how often the wave crosses zero. */
function pitch(samples: number[], from: number, to: number): number {
  const part = samples.slice(from * RATE, to * RATE);
  return part.filter((sample, index) => sample * part[index - 1] < 0).length / 2 / (to - from);
}

/** How many stretches of sound there are, with 20 ms or more of quiet between them. */
function bursts(samples: number[]): number {
  const times = samples.flatMap((sample, index) => (isAudible(sample) ? [index / RATE] : []));
  return times.filter((time, index) => index === 0 || time - times[index - 1] > 0.02).length;
}

for (const [tool, isChalk] of Object.entries({ pencil: false, chalk: true })) {
  test(`in ${tool}, every sound is short and soft, and none clips`, async ({ game: { page } }) => {
    for (const name of [...STROKES, "refusal", ...ENDINGS]) {
      const samples = await render(page, [name], isChalk);
      expect(end(samples) - start(samples), name).toBeGreaterThan(0.1);
      expect(end(samples), name).toBeLessThan(ENDINGS.includes(name) ? 1.4 : 0.3);
      expect(peak(samples), name).toBeGreaterThan(0.03);
      expect(peak(samples), name).toBeLessThan(0.25);
    }
    expect(peak(await render(page, [...STROKES, "refusal", ...ENDINGS], isChalk))).toBeLessThan(1);
  });
}

test("X is two strokes and O is one, and chalk is lower than pencil", async ({ game: { page } }) => {
  const [x, o, chalk] = [await render(page, ["x"]), await render(page, ["o"]), await render(page, ["o"], true)];
  expect([bursts(x), bursts(o)]).toEqual([2, 1]);
  expect(pitch(chalk, 0, 0.2)).toBeLessThan(0.75 * pitch(o, 0, 0.2));
});

test("each ending waits for the last stroke, and has its own tune", async ({ game: { page } }) => {
  const strokeEnds = end(await render(page, ["o"]));
  const semitones: Record<string, number> = {};
  for (const name of ENDINGS) {
    const samples = await render(page, [name]);
    const [first, last] = [start(samples), end(samples)];
    expect(first, name).toBeGreaterThan(strokeEnds);
    semitones[name] = 12 * Math.log2(pitch(samples, last - 0.1, last) / pitch(samples, first, first + 0.09));
  }
  expect(semitones.loss).toBeLessThan(-5);
  expect(Math.abs(semitones.draw)).toBeLessThan(1);
  expect(semitones.win).toBeGreaterThan(5);
  expect(semitones.match).toBeGreaterThan(semitones.win + 5);
});

/** Safari alone has an audio session, and needs the audio opened during the gesture. */
const OPENINGS = { Safari: "opened during the gesture, as ambient", Chrome: "opened after the gesture, as auto" };

for (const [browser, opened] of Object.entries(OPENINGS)) {
  test(`nothing sounds or shakes before a gesture, on the path for ${browser}`, async ({ page }) => {
    const lines: string[] = [];
    page.on("console", (message) => ["debug", "warning"].includes(message.type()) && lines.push(message.text()));
    // The page reports through the console, because asking it anything would count as a gesture.
    await page.addInitScript(
      ({ file, browser }) => {
        const audioSession = { type: "auto" };
        Object.defineProperty(navigator, "audioSession", { value: browser === "Safari" ? audioSession : undefined });
        Object.assign(navigator, { vibrate: () => console.debug("vibrate") });
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            console.debug(`opened ${window.event ? "during" : "after"} the gesture, as ${audioSession.type}`);
          }
        };
        AudioBufferSourceNode.prototype.start = () => console.debug("stroke");
        // However busy the machine is, no sound is late.
        performance.now = () => 0;
        const ask = () => dispatchEvent(new CustomEvent("sound", { detail: "o" }));
        addEventListener("keydown", ask);
        addEventListener("app-started", async () => {
          await import(`${location.origin}/${file}`);
          ask();
          console.debug("asked");
        });
      },
      { file: published("sound-"), browser },
    );
    await page.goto("./");
    await expect.poll(() => lines).toEqual(["asked"]);
    await page.keyboard.press("q");
    await expect.poll(() => lines).toEqual(["asked", "vibrate", opened, "stroke"]);
  });
}

test("the audio stops when nothing has been played for a while, and a muted game doesn't start it", async ({
  unopened: game,
  page,
}) => {
  const state = () => page.evaluate(() => window.speaker?.state);
  await page.addInitScript("AudioContext = class extends AudioContext { me = (window.speaker = this) }");
  await page.clock.install();
  await game.open();
  await page.evaluate((file) => import(`./${file}`), published("sound-"));
  await game.set({ Mode: "Two players" });
  await game.play(4);
  await expect.poll(state).toBe("running");
  await game.press("mute");
  await game.advance(3000);
  await expect.poll(state).toBe("suspended");
  await page.evaluate("speaker.resume = () => console.error('the audio was started')");
  await game.play(0);
});

test("the sounds are fetched after the app has started, and kept for offline play", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript(() => addEventListener("app-started", () => performance.mark("started")));
  await game.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const address = new URL(published("sound-"), page.url()).href;
  const startOf = (name: string) => page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime, name);
  await expect.poll(() => startOf(address)).toBeGreaterThanOrEqual(await startOf("started"));
  expect(await page.evaluate(async (address) => (await caches.match(address))?.ok, address)).toBe(true);
});
