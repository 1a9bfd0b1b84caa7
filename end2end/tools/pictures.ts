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
  await game.expectTable("shared");
  await game.press("hint");
  await game.page.locator(".cell--hint").waitFor();
}

// The margin keeps the marks inside the circle that a launcher may cut the icon to.
const icon = readFileSync(`${PROJECT}/public/icon.svg`, "utf8");
for (const size of [192, 512])
  await compose(`public/icon-${size}.png`, size, size, "padding:14%;background:#171d29", icon);

/** Opens a game's page, and plays there as two people. */
const playAt = (folder: string, cells: number[]) => async (game: Game) => {
  await game.page.goto(folder);
  await game.page.locator("html[data-ready][data-fonts]").waitFor({ state: "attached" });
  await game.set({ Mode: "Two players" });
  await game.play(...cells);
};

async function lookAhead({ page }: Game): Promise<void> {
  await page.goto("lab/");
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByText("has reached the top").waitFor();
}

const PREVIEWS = {
  classic: win,
  misere: playAt("misere/", [4, 0, 8, 1, 7, 3, 5, 6]),
  vanishing: playAt("vanishing/", [1, 3, 4, 7, 6, 2, 0]),
  morris: playAt("morris/", [0, 1, 2, 3, 7, 4]),
  ultimate: playAt("ultimate/", [16, 50, 78, 65, 42, 38, 51, 56, 8, 25, 77, 80, 60, 11, 33, 2, 24]),
  four: playAt("four-in-a-row/", [12, 6, 11, 13, 7, 17, 9]),
  five: playAt("five-in-a-row/", [40, 30, 39, 49, 38, 37, 32, 57, 23, 15, 41]),
  gomoku: playAt("gomoku/", [112, 96, 111, 127, 110, 109, 98, 141, 83, 69, 113, 114, 128, 143, 68]),
  lab: lookAhead,
};
for (const [name, play] of Object.entries(PREVIEWS))
  await compose(`public/previews/${name}.png`, 1200, 630, "", image(await photograph(1200, 630, "dark", play)));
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
