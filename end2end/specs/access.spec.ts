import { expect, test, X_WINS } from "../support/test.ts";

function contrast(one: string, other: string) {
  const luminance = (hex: string) => {
    const full = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
    const channels = [1, 3, 5].map((at) => Number.parseInt(full.slice(at, at + 2), 16) / 255);
    const [r, g, b] = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

test("Theme overrides the system, and either way the colours have their contrast", async ({ game, page }) => {
  const token = (name: string) =>
    page.evaluate((key) => getComputedStyle(document.documentElement).getPropertyValue(`--${key}`), name);
  const looks = [
    ["light", "System", "#faf7f0"],
    ["dark", "System", "#171d29"],
    ["dark", "Light", "#faf7f0"],
    ["light", "Dark", "#171d29"],
  ] as const;
  for (const [colorScheme, Theme, background] of looks) {
    await page.emulateMedia({ colorScheme });
    await game.set({ Theme });
    expect(await token("page")).toBe(background);
    for (const [ink, least] of Object.entries({
      text: 4.5,
      muted: 4.5,
      x: 4.5,
      o: 4.5,
      accent: 4.5,
      good: 4.5,
      edge: 3,
    })) {
      expect(contrast(await token(ink), background), ink).toBeGreaterThanOrEqual(least);
      expect(contrast(await token(ink), await token("surface")), ink).toBeGreaterThanOrEqual(least);
    }
  }
});

test("a win pulses until motion is reduced or switched off, and then still shows", async ({ duel, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await duel.play(...X_WINS);
  await expect.poll(animations).toBe(3);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await duel.poke(0);
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await duel.set({ Animations: false });
  await duel.poke(0);
  expect(await animations()).toBe(0);
  await expect(page.locator(".strike--drawn")).toHaveCSS("stroke-dasharray", "none");
  await expect(page.locator(".cell .ink:visible")).toHaveCount(8);
});

test("a refused cell shakes every time", async ({ duel }) => {
  await duel.play(4);
  for (const name of ["shake", "shake-again", "shake"]) {
    await duel.poke(4);
    await expect(duel.cell(4)).toHaveCSS("animation-name", name);
  }
});

test("forced colours keep marks, winning cells, checked radios and the focus", async ({ duel, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await duel.play(...X_WINS);
  await duel.keys("End");
  await expect(duel.cell(3).locator(".ink--o")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await expect(duel.cell(0)).toHaveCSS("border-top-width", "4px");
  await expect(duel.cell(8)).toHaveCSS("border-top-width", "0px");
  await expect(duel.cell(8)).toHaveCSS("outline-style", "solid");
  await expect(page.locator(".radio :checked + span").first()).not.toHaveCSS("background-color", /255, 255, 255|, 0\)/);
});
