import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { ENGLISH, type Language } from "./languages.ts";

export type Settings = Partial<{
  Game: string;
  Mode: "Two players" | "Play vs computer";
  Difficulty: string;
  "Starting mark": "X" | "O" | "Alternate";
  "You play": "X" | "O";
  Match: string;
  Opening: "Free" | "Fair";
  "Move clock": string;
  Theme: string;
  "Name for X": string;
  "Name for O": string;
  Sound: boolean;
  Animations: boolean;
  "Keyboard shortcuts": boolean;
  "Announce moves": boolean;
  "Show move values": boolean;
}>;

/** The games' pages, from a language's folder. */
export const GAME_PAGES: string[] = [
  "",
  ...["misere", "vanishing", "morris", "ultimate", "four-in-a-row", "five-in-a-row", "gomoku"].map(
    (name) => `${name}/`,
  ),
];

const ON_THE_PAGE = ["Game", "Mode", "Difficulty", "Starting mark"];

/** The page, as the page contract describes it. */
export class Game {
  readonly page: Page;
  readonly language: Language;
  readonly board: Locator;
  readonly status: Locator;
  readonly notice: Locator;
  readonly entries: Locator;
  readonly puzzle: Locator;
  /** The topmost open dialog. */
  readonly dialog: Locator;

  constructor(page: Page, language: Language = ENGLISH) {
    this.page = page;
    this.language = language;
    this.board = page.locator(".board");
    this.status = page.locator(".status");
    this.notice = page.locator(".notice");
    this.entries = page.locator("[data-move]");
    this.puzzle = page.locator(".puzzle");
    this.dialog = page.locator("dialog[open]").last();
  }

  async open(address = "./"): Promise<void> {
    await this.page.goto(address);
    await this.ready();
  }

  /** Loads the page with its wasm held back, and returns a way to let it through. Block service workers first. */
  async openWithoutWasm(address = "./"): Promise<() => Promise<void>> {
    let release = (): void => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.route("**/app_bg-*.wasm", (route) => held.then(() => route.continue()));
    await this.page.goto(address, { waitUntil: "domcontentloaded" });
    return () => {
      release();
      return this.ready();
    };
  }

  /** Opens the game in another tab of the same browser. */
  async newTab(address = "./"): Promise<Game> {
    const tab = new Game(await this.page.context().newPage());
    await tab.open(address);
    return tab;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator("html[data-ready]").waitFor({ state: "attached" });
  }

  /** Makes every load from now on a first visit. */
  async forgetAtEachLoad(): Promise<void> {
    await this.page.addInitScript(
      "localStorage.clear(); sessionStorage.clear(); indexedDB.deleteDatabase('tic-tac-toe')",
    );
  }

  /** Chooses a file in the settings. */
  async restore(buffer: Buffer, name = "backup.json"): Promise<void> {
    await this.press("settings");
    await this.page.locator("#restore").setInputFiles({ name, mimeType: "text/plain", buffer });
    await this.dialog.waitFor({ state: "hidden" });
  }

  async backUp(): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.press("settings", "export", "close");
    expect((await download).suggestedFilename()).toMatch(/^tic-tac-toe-\d{4}-\d\d-\d\d\.json$/);
    return readFileSync(await (await download).path());
  }

  /** Stops the page's time until `advance` moves it. Call it before `open`. */
  async freezeTime(): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  async advance(millis: number): Promise<void> {
    await this.page.clock.runFor(millis);
  }

  cell(index: number): Locator {
    return this.page.locator(`#cell-id-${index}`);
  }

  entry(move: number): Locator {
    return this.page.locator(`[data-move="${move}"]`);
  }

  button(action: string): Locator {
    return this.page.locator(`[data-action="${action}"]:visible`).last();
  }

  select(name: string): Locator {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async press(...actions: string[]): Promise<void> {
    for (const action of actions) await this.button(action).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks each cell as soon as it offers a move. */
  async play(...cells: number[]): Promise<void> {
    for (const index of cells) await this.cell(index).click();
  }

  /** Clicks a cell whether or not it offers a move. */
  async poke(index: number): Promise<void> {
    await this.cell(index).click({ force: true });
  }

  /** Settings are named in English, whatever the page's language. */
  async set(settings: Settings): Promise<void> {
    for (const [english, value] of Object.entries(settings)) {
      const inDialog = !ON_THE_PAGE.includes(english);
      const name = this.language.translate(english);
      if (inDialog) await this.press("settings");
      if (typeof value === "boolean") {
        await this.page.getByRole("checkbox", { name }).setChecked(value);
      } else if (english === "Mode" || english === "Starting mark") {
        const radio = { name: this.language.translate(value), exact: true };
        await this.page.getByRole("group", { name }).getByRole("radio", radio).check();
      } else if (english.startsWith("Name for")) {
        await this.page.getByRole("textbox", { name }).fill(value);
      } else {
        await this.select(name).selectOption({ label: this.language.translate(value) });
      }
      if (inDialog) await this.press("close");
    }
  }

  /** The board in reading order, with a dot for an empty cell. */
  async marks(): Promise<string> {
    const texts = await this.page.locator(".cell").allTextContents();
    return texts.map((text) => text.trim() || ".").join("");
  }

  /** The numbers of the cells that match a selector. */
  async cells(selector: string): Promise<number[]> {
    return this.page
      .locator(`.cell${selector}`)
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.index)));
  }

  async expectMarks(marks: string): Promise<void> {
    await expect.poll(() => this.marks()).toBe(marks.replaceAll(" ", ""));
  }

  async expectCells(selector: string, cells: number[]): Promise<void> {
    await expect.poll(() => this.cells(selector)).toEqual(cells);
  }

  async expectTable(kind: "own" | "shared" | "live" | "puzzle" | "lesson" | "past" | "analysis"): Promise<void> {
    await expect(this.page.locator("html")).toHaveAttribute("data-table", kind);
  }

  /** Waits for Ultimate's graph to be finished. */
  async rated(): Promise<void> {
    await this.page.locator('.chances[aria-busy="false"]').waitFor();
  }

  /** Waits for the analysis board's engine to stop. */
  async analysed(): Promise<void> {
    await this.page.locator(".lines:not([data-busy]) .line").first().waitFor();
  }

  /** Enters text in the analysis board's field. */
  async paste(text: string): Promise<void> {
    const field = this.page.getByRole("textbox", { name: this.language.say("moves"), exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  async expectScores(x: number, draws: number, o: number): Promise<void> {
    await expect(this.page.locator("[data-score]")).toHaveText([x, draws, o].map(String));
  }
}
