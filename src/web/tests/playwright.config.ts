import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { defineConfig } from "@playwright/test";
import { workshop } from "../build/paths.ts";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The one that `CHROMIUM` names, or one on the PATH, or else Playwright's own. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

export default defineConfig({
  outputDir: resolve(workshop, "test-results"),
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromium(), args: ["--disable-quic"] },
    timezoneId: "America/Vancouver",
    actionTimeout: 20_000,
  },
  projects: [
    { name: "phone", use: phone, testMatch: /\/(play|replay|looks|modes|presses|teaching)\.spec/ },
    { name: "desktop", use: desktop },
  ],
});
