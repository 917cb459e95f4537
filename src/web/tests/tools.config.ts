/** The benchmark and the README's picture drive the page as the tests do, but are no tests. */

import { defineConfig } from "@playwright/test";
import tests, { desktop } from "./playwright.config.ts";

export default defineConfig({
  ...tests,
  workers: 1,
  projects: [{ name: "desktop", use: desktop, testMatch: /\.tool\.ts/ }],
});
