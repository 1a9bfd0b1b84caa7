// Whatever has the keyboard's focus is in view and has a ring, after every action.
import { expect, type Locator } from "@playwright/test";
import type { Game } from "./game.ts";

/** These change the scene, and so come last, in this order. */
const DRASTIC =
  "review retry undo offer-draw resign harder new-game invite puzzle challenge leave-shared confirm close".split(" ");

/** Runs in the page. Says what is wrong with the focus, once the page has been drawn. */
async function focusFault(): Promise<string> {
  await new Promise(requestAnimationFrame);
  const focused = document.activeElement;
  if (!focused || focused === document.body) return "it is lost";
  const name = focused.outerHTML.slice(0, 90);
  const { top, bottom, height } = focused.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) < 0.9 * height) return `out of view: ${name}`;
  return getComputedStyle(focused).outlineStyle === "none" ? `no ring: ${name}` : "";
}

/** Presses Enter on each control that the scene still shows, on a screen as low as 400% zoom makes one. */
export async function expectFocusToFollowEveryAction(game: Game): Promise<void> {
  const { page } = game;
  await page.setViewportSize({ width: 546, height: 250 });
  const scope = async (): Promise<Locator> => ((await game.dialog.count()) ? game.dialog : page.locator(".app"));
  const enter = async (selector: string): Promise<void> => {
    const control = (await scope()).locator(`${selector}:visible`).last();
    if (!(await control.count())) return;
    await control.press("Enter");
    expect(await page.evaluate(focusFault), `the focus after ${selector}`).toBe("");
  };
  const actions = await (await scope())
    .locator("[data-action]:visible")
    .evaluateAll((all) => all.map((one) => one.dataset.action ?? ""));
  const inDialog = await game.dialog.count();
  actions.sort((one, other) => DRASTIC.indexOf(one) - DRASTIC.indexOf(other));
  await enter('[data-move="0"]');
  await enter("li:last-child > [data-move]");
  for (const action of actions) {
    await enter(`[data-action="${action}"]`);
    if (!inDialog && (await game.dialog.count())) await enter(":is([data-action=confirm], [data-action=close])");
  }
}
