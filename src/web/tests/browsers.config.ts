/** Firefox and WebKit as a system has them. Playwright cannot drive those, so it only runs the tests. */

import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig({
  ...tests,
  workers: 1,
  projects: ["firefox", "webkit"].map((name) => ({ name, testMatch: /\.webdriver\.ts/ })),
});
