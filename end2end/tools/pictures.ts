// Draws the pictures that are kept in the repository, from the icon and from the game itself.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.ts";
import { Game } from "../support/game.ts";
import { host, PROJECT } from "../support/server.ts";

const site = await host();
const browser = await chromium.launch(launchOptions);

async function photograph(
  width: number,
  height: number,
  colorScheme: "light" | "dark",
  play: (game: Game) => Promise<void>,
): Promise<Buffer> {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width, height },
    colorScheme,
    reducedMotion: "reduce",
  });
  const game = new Game(page);
  await game.open();
  await game.set({ Mode: "Two players" });
  await play(game);
  await page.mouse.move(0, 0);
  return page.screenshot();
}

async function compose(path: string, width: number, height: number, style: string, body: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0;box-sizing:border-box;height:100vh;display:flex;${style}">${body}`);
  await page.screenshot({ path: `${PROJECT}/${path}`, omitBackground: true });
}

const image = (png: Buffer, style = ""): string =>
  `<img style="${style}" src="data:image/png;base64,${png.toString("base64")}">`;
const win = (game: Game): Promise<void> => game.play(0, 4, 8, 2, 6, 3, 7);
const fork = async (game: Game): Promise<void> => {
  await game.play(0, 1, 4, 8);
  await game.press("hint");
};

// The margin keeps the marks inside the circle that a launcher may cut the icon to.
const icon = readFileSync(`${PROJECT}/public/icon.svg`, "utf8");
for (const size of [192, 512])
  await compose(`public/icon-${size}.png`, size, size, "padding:14%;background:#171d29", icon);

await compose("public/preview.png", 1200, 630, "", image(await photograph(1200, 630, "dark", win)));
const screens = [await photograph(1200, 680, "dark", win), await photograph(360, 680, "light", fork)];
await compose(
  "docs/screenshot.png",
  1576,
  680,
  "gap:16px",
  screens.map((png) => image(png, "border-radius:16px")).join(""),
);

await browser.close();
await site.close();
