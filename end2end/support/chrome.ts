import type { LaunchOptions } from "@playwright/test";

/** The scripts set CHROME. Without it, Playwright uses a browser that it installed itself. */
export const launchOptions: LaunchOptions = process.env.CHROME ? { executablePath: process.env.CHROME } : {};
