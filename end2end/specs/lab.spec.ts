// "How the computer thinks". What it works out is tested natively, in tests/core/lab.
import type { Page } from "@playwright/test";
import { violations } from "../support/axe.ts";
import { LANGUAGES } from "../support/languages.ts";
import { expect, test } from "../support/test.ts";

test.use({ serviceWorkers: "block" });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const results = (page: Page) => page.locator(".proof").evaluateAll((all) => all.map((one) => one.dataset.result));

async function run(page: Page, boards: number) {
  await button(page, "Run").click();
  await expect(page.getByRole("status")).toContainText("has reached the top");
  await expect(page.locator("[data-boards]")).toHaveText(String(boards));
}

test("the first tree fits a phone whole, is stepped through by keyboard, and is visibly cut", async ({
  unopened: lab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lab.open("lab/");
  await expect(page.locator(".branch")).toHaveCount(16);
  await expect(page.locator(".tree > ul")).toBeInViewport({ ratio: 1 });
  await button(page, "Step").focus();
  await lab.keys("Enter", "Enter", "Enter");
  await expect(page.getByRole("status")).toHaveText("X tries c3, and that ends the game: a draw.");
  await expect(page.locator('.branch[aria-current="step"]')).toHaveAccessibleName("X at c3: a draw");
  await run(page, 16);

  await page.getByLabel("Skip what can't matter").check();
  await run(page, 11);
  await expect(page.locator(".skipped")).toHaveCount(5);
  await page.getByLabel("Skip what can't matter").uncheck();
  await page.getByLabel("Count mirrors once").check();
  await run(page, 8);
  await expect(page.locator(".branch--mirrored")).toHaveCount(3);
});

test("from the empty board it counts the known numbers, can be paused, and opens where it is tapped", async ({
  unopened: lab,
  page,
}) => {
  await lab.open("lab/#tree");
  await button(page, "Empty board").click();
  await button(page, "Run").click();
  await button(page, "Pause").click();
  expect(Number(await page.locator("[data-boards]").textContent())).toBeLessThan(549_946);
  await run(page, 549_946);
  await button(page, "X at b2: a draw").click();
  await expect(button(page, "O at b1: X wins")).toBeInViewport();
  await page.getByLabel("Count mirrors once").check();
  await run(page, 765);

  await page.getByLabel("Misère").check();
  await button(page, "Row 1, column 1, empty").click();
  await expect(page).toHaveURL("lab/#tree&game=misere&first=x&moves=a1");
  await lab.reload();
  await button(page, "Run").click();
  await expect(button(page, "The starting board: O wins")).toBeVisible();
});

test("a list is beaten, then made unbeatable by keys and by dragging, and is handed in by its address", async ({
  unopened: lab,
  page,
}) => {
  await lab.open("lab/#rules");
  expect(await results(page)).toEqual(["beaten", "beaten"]);
  await expect(page.locator(".proof").first()).toContainText("by “Anywhere”");
  for (const name of ["Corner", "Centre", "Stop every fork"]) await page.getByLabel(name, { exact: true }).check();
  await button(page, "Move up: Stop every fork").focus();
  await lab.keys("Enter");
  await expect(page).toHaveURL(/corner,stop-forks,centre/);
  await expect(button(page, "Move up: Stop every fork")).toBeFocused();
  await lab.keys("Enter");
  await page.locator("[data-rule=centre]").dragTo(page.locator("[data-rule=corner]"));
  await expect(page).toHaveURL("lab/#rules=win,block,stop-forks,centre,corner,anywhere");
  await expect(page.locator(".summary")).toContainText("Unbeatable!");

  const teacher = (await lab.newTab(page.url())).page;
  expect(await results(teacher)).toEqual(["unbeatable", "unbeatable"]);
  await button(teacher, "Row 1, column 1, empty").click();
  await expect(teacher.locator(".sparring")).toContainText("O takes b2, by “Centre”. Your turn — X");
  await teacher.getByRole("link", { name: "Look ahead" }).click();
  await teacher.reload();
  await teacher.getByRole("link", { name: "Write the rules" }).click();
  await expect(teacher).toHaveURL(page.url());
});

for (const [width, height] of [
  [360, 640],
  [1366, 768],
]) {
  test(`at ${width} px each step from the empty board is in view`, async ({ unopened: lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.open("lab/#tree&moves=");
    for (let step = 0; step < 12; step++) {
      await button(page, "Step").click();
      await expect(page.locator('.branch[aria-current="step"]')).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test("a double tap switches one card", async ({ unopened: lab, page }) => {
  await lab.open("lab/#rules");
  await page.getByLabel("Centre", { exact: true }).dblclick();
  await expect(page).toHaveURL("lab/#rules=win,block,centre,anywhere");
});

test("an address with an unknown rule is refused in words, and stays", async ({ unopened: lab, page }) => {
  await lab.open("lab/#rules=win,cheat");
  await expect(page.getByRole("alert")).toContainText("“cheat”");
  await expect(page).toHaveURL(/cheat$/);
  await page.getByLabel("Centre", { exact: true }).check();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the matchboxes learn from a game and from training, in every tab and through a reload", async ({
  unopened: lab,
  page,
}) => {
  const games = (tab: Page, count: number) =>
    expect(tab.locator(".training")).toHaveAttribute("data-games", `${count}`);
  const firstBox = page.locator("[data-boxes='304'] .matchbox").first();
  await lab.open("lab/#matchboxes");
  const other = await lab.newTab("lab/#matchboxes");
  await expect(firstBox).toHaveAccessibleName("The board is empty. Beads: 12 in all; a1: 4, b1: 4, b2: 4.");
  const open = page.locator(".play button:not([aria-disabled])");
  while ((await open.count()) > 0) await open.first().click();
  await games(page, 1);
  await expect(firstBox).not.toHaveAccessibleName(/12 in all/);

  await page.getByLabel("After a draw").selectOption("+2");
  await page.getByLabel("Perfect player").check();
  await button(page, "1000 games").click();
  await games(other.page, 1001);
  const chances = await page.locator(".key").textContent();
  await lab.reload();
  await expect(page.locator(".key")).toHaveText(chances);
  await expect(page.getByLabel("After a draw")).toHaveValue("2");
  await expect(page.getByLabel("Perfect player")).toBeChecked();

  await button(page, "Forget everything").dblclick();
  await games(page, 0);
  await button(page, "Undo").click();
  await games(page, 1001);
});

test("matchboxes that can't be read are set aside, and it says so", async ({ unopened: lab, page }) => {
  await page.addInitScript(`localStorage["tic-tac-toe-matchboxes"] = '{"version":1,"rew'`);
  await lab.open("lab/#matchboxes");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  expect(await page.evaluate(() => localStorage["tic-tac-toe-matchboxes-unreadable"])).toBe('{"version":1,"rew');
});

test("each part fits a small phone in every language, and passes axe", async ({ unopened: lab, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [index, { folder, say }] of LANGUAGES.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await lab.open(`${folder}lab/`);
    await expect(page).toHaveTitle(new RegExp(`^${say("title-lab")}`));
    for (const part of ["rules", "matchboxes", "tree"]) {
      await page.getByRole("link", { name: say(`lab-${part}`) }).click();
      await expect(page.locator("h2")).toHaveText(say(`lab-${part}`));
      const wide = await page
        .locator("html, .tree, .button, .tabs a, .card, .scenes li")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));
      expect(wide, folder + part).toEqual([]);
      if (index < 2) expect(await violations(page), folder + part).toEqual([]);
    }
  }
});
