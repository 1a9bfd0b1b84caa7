import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

export async function centre(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

export interface Finger {
  down(target: Locator): Promise<void>;
  move(target: Locator): Promise<void>;
  up(): Promise<void>;
}

/** A finger that can rest and slide, where Playwright's own can only tap. */
export async function finger(page: Page): Promise<Finger> {
  const session = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", target?: Locator): Promise<void> => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: target ? [await centre(target)] : [] });
  };
  return {
    down: (target) => touch("touchStart", target),
    move: (target) => touch("touchMove", target),
    up: () => touch("touchEnd"),
  };
}
