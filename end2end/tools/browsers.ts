// Plays, learns, meets a friend and changes language in the browsers that the Playwright specs don't cover.
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.ts";
import { invite, openWithRelay } from "../support/friends.ts";
import { Game } from "../support/game.ts";
import { LATE_GOMOKU, LATE_ULTIMATE, PUZZLE } from "../support/scenes.ts";
import { host, PROJECT } from "../support/server.ts";
import { type Session, startSession } from "./webdriver.ts";

const ESCAPE = "\uE00C";
const ARROW_RIGHT = "\uE014";
const SCREENSHOTS = `${PROJECT}/target/browsers`;

const BROWSERS: Record<string, () => Promise<Session>> = {
  firefox: () => startSession("geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }),
  webkit: () => startSession("WebKitWebDriver", {}),
};

type Screenshot = (scene: string) => Promise<void>;

async function play(browser: Session, url: string, screenshot: Screenshot): Promise<void> {
  await browser.send("/window/rect", { width: 1280, height: 860 });
  await browser.send("/url", { url });
  await browser.expect("$('[data-ready]')");
  await browser.click("#cell-id-4");
  await browser.expect("$('.cell--o') && $('#cell-id-4:focus')");

  await browser.click("[value=two-players]");
  for (const cell of [0, 4, 8, 2, 6, 3, 7]) await browser.click(`#cell-id-${cell}`);
  await browser.key(ARROW_RIGHT);
  await browser.expect("$('#cell-id-8:focus')");
  await browser.expect("navigator.serviceWorker.controller");
  await browser.send("/refresh", {});
  await browser.expect("$('.status').textContent === 'X wins!' && $('[data-score=x]').textContent === '1'");
  await browser.expect("$('[value=two-players]:checked')");
  await screenshot("win");

  await browser.click("[data-action=settings]");
  await browser.click("[data-action=reset-everything]");
  await browser.expect("$('[data-action=cancel]:focus')");
  await browser.key(ESCAPE);
  await browser.expect("$('#settings[open]') && !$('#confirm[open]')");
  await screenshot("settings");
  await browser.key(ESCAPE);
  await browser.expect("!$('dialog[open]') && $('[data-action=settings]:focus')");

  await browser.click("[value=computer]");
  await browser.click("option[value=ultimate]");
  await browser.click("#cell-id-40");
  await browser.expect("$('.cell--o') && !$('.notice').textContent.trim()");
  await screenshot("ultimate");
}

async function learn(browser: Session, url: string, screenshot: Screenshot): Promise<void> {
  await browser.click("[data-action=games]");
  await browser.click("#games [data-action=lesson]");
  for (const step of [1, 2, 3, 4, 5]) {
    await browser.expect(`$('.study').textContent.includes('Step ${step}') && $('.cell--hint')`);
    if (step === 4) await screenshot("lesson");
    await browser.click(".cell--hint");
  }
  await browser.expect("$('.status').textContent === 'You win!'");

  await browser.send("/url", { url: url + PUZZLE });
  await browser.expect("$('.puzzle[data-state=open]')");
  await browser.click("#cell-id-5");
  await browser.expect("$('.notice').textContent.includes('Right!')");
  await browser.click(".cell:not([aria-disabled])");
  await browser.expect("$('.puzzle[data-state=solved]')");
  await screenshot("puzzle");

  await browser.send("/url", { url: `${url}${LATE_ULTIMATE}i9` });
  await browser.expect("$('.chances[aria-busy=false]') && $('[data-mistake]')");
  await browser.click(".chances input");
  await browser.expect("$('[aria-current=step]:not([data-move=\"53\"])')");
  await screenshot("review");

  await browser.send("/url", { url: url + LATE_GOMOKU });
  await browser.expect("$('#cell-id-224')");
  await browser.click("[data-action=hint]");
  await browser.expect("$('#cell-id-115.cell--hint')");
  await screenshot("gomoku");
}

/** The browser is the guest of a host in Chromium. */
async function playLive(browser: Session, screenshot: Screenshot): Promise<void> {
  const chrome = await chromium.launch(launchOptions);
  const context = await chrome.newContext();
  try {
    const friend = new Game(await context.newPage());
    await openWithRelay(friend);
    await browser.send("/url", { url: await invite(friend) });
    for (const [theirs, ours] of [
      [0, 3],
      [1, 4],
      [8, 5],
    ] as const) {
      await friend.play(theirs);
      await browser.expect(`$('#cell-id-${theirs}.cell--x')`);
      await browser.click(`#cell-id-${ours}`);
    }
    await friend.status.getByText("Your friend wins.").waitFor();
    await browser.expect("$('.status').textContent === 'You win!'");
    await screenshot("live");
  } finally {
    await context.close();
    await chrome.close();
  }
}

async function speakArabic(browser: Session, url: string, screenshot: Screenshot): Promise<void> {
  await browser.send("/url", { url: `${url}#game=classic&moves=a1,b2,c3,c1` });
  await browser.expect("$('[data-ready][data-table=shared]')");
  await browser.click("[data-action=settings]");
  await browser.click("#language [value=ar]");
  await browser.expect("$('[data-ready][dir=rtl][data-table=shared]')");
  await browser.expect("$('#cell-id-0').getBoundingClientRect().x < $('#cell-id-2').getBoundingClientRect().x");
  await browser.click("[data-action=hint]");
  await browser.expect("$('.notice').textContent.includes('\u2068a3\u2069')");
  await screenshot("arabic");
  await browser.send("/url", { url });
  await browser.expect("$('[data-ready][lang=ar]')");
}

mkdirSync(SCREENSHOTS, { recursive: true });
const site = await host();
for (const [name, start] of Object.entries(BROWSERS)) {
  const browser = await start();
  const screenshot: Screenshot = async (scene) => {
    await browser.expect("document.getAnimations().every((one) => one.animationName === 'pulse')");
    writeFileSync(`${SCREENSHOTS}/${name}-${scene}.png`, await browser.send<string>("/screenshot"), "base64");
  };
  try {
    await play(browser, site.url, screenshot);
    await learn(browser, site.url, screenshot);
    await playLive(browser, screenshot);
    await speakArabic(browser, site.url, screenshot);
    console.log(`${name} ${browser.version}: passed`);
  } finally {
    await browser.end();
  }
}
console.log(`Screenshots are in ${SCREENSHOTS}`);
await site.close();
