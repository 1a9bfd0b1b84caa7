// Draws the pictures that are kept in the repository, from the icon and from the game itself.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.ts";
import { Game } from "../support/game.ts";
import { LATE_GOMOKU, LATE_ULTIMATE } from "../support/scenes.ts";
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
  await page.locator("html[data-fonts]").waitFor({ state: "attached" });
  await play(game);
  await page.evaluate(() => scrollTo(0, 0));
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

/** Follows the hints, round after round, until Medium lets a fork through. */
async function win(game: Game): Promise<void> {
  for (;;) {
    await game.status.getByText(/Your turn|win|draw/).waitFor();
    const status = await game.status.innerText();
    if (status === "You win!") return;
    if (status.startsWith("Your turn")) {
      await game.press("hint");
      await game.play(...(await game.cells(".cell--hint")));
    } else {
      await game.press("new-game");
    }
  }
}

async function review(game: Game): Promise<void> {
  await game.open(`${LATE_ULTIMATE}i9`);
  await game.rated();
  await game.press("review");
}

async function hint(game: Game): Promise<void> {
  await game.open(LATE_GOMOKU);
  await game.press("hint");
  await game.page.locator(".cell--hint").waitFor();
}

// The margin keeps the marks inside the circle that a launcher may cut the icon to.
const icon = readFileSync(`${PROJECT}/public/icon.svg`, "utf8");
for (const size of [192, 512])
  await compose(`public/icon-${size}.png`, size, size, "padding:14%;background:#171d29", icon);

await compose("public/preview.png", 1200, 630, "", image(await photograph(1200, 630, "dark", win)));
const desktop = await photograph(1366, 768, "dark", review);
const phones = [
  await photograph(360, 640, "light", win),
  await photograph(360, 640, "dark", (game) => game.press("games")),
  await photograph(360, 640, "light", hint),
];
const screens = [...phones, desktop].map((png) =>
  image(png, "max-width:100%;border-radius:16px;outline:1px solid #8886;outline-offset:-1px"),
);
await compose("docs/screenshot.png", 1112, 1281, "flex-wrap:wrap;align-items:start;gap:16px", screens.join(""));

await browser.close();
await site.close();
