// Plays, reloads and opens dialogs in the browsers that the Playwright specs don't cover.
import { mkdirSync, writeFileSync } from "node:fs";
import { host, PROJECT } from "../support/server.ts";
import { type Session, startSession } from "./webdriver.ts";

const ESCAPE = "\uE00C";
const ARROW_RIGHT = "\uE014";
const SCREENSHOTS = `${PROJECT}/target/browsers`;

const BROWSERS: Record<string, () => Promise<Session>> = {
  firefox: () => startSession("geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }),
  webkit: () => startSession("WebKitWebDriver", {}),
};

async function visit(browser: Session, name: string, url: string): Promise<void> {
  const screenshot = async (scene: string): Promise<void> => {
    await browser.expect("document.getAnimations().every((one) => one.animationName === 'pulse')");
    writeFileSync(`${SCREENSHOTS}/${name}-${scene}.png`, await browser.send<string>("/screenshot"), "base64");
  };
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

mkdirSync(SCREENSHOTS, { recursive: true });
const site = await host();
for (const [name, start] of Object.entries(BROWSERS)) {
  const browser = await start();
  try {
    await visit(browser, name, site.url);
    console.log(`${name} ${browser.version}: passed`);
  } finally {
    await browser.end();
  }
}
console.log(`Screenshots are in ${SCREENSHOTS}`);
await site.close();
