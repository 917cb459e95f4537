/** A player in Firefox or WebKit, by WebDriver. */

import { test as base, expect } from "@playwright/test";
import { By, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { MS_BETWEEN_PRESSES } from "./player.ts";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        // As players have it. The driver turns it off, and then all files share one storage.
        prefs: { "security.fileuri.strict_origin_policy": true },
      },
    },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

export class Visitor {
  constructor(readonly browser: WebDriver) {}

  async open(address: string, script?: string): Promise<void> {
    await this.browser.get(address + (script ? `#s=${encodeURIComponent(script)}` : ""));
    await this.sees(script ? "load the link" : "Today");
  }

  async sees(words: string, within = "#app"): Promise<void> {
    const text = () =>
      this.browser.executeScript("return document.querySelector(arguments[0])?.innerText", within);
    // A script fails if the page is replaced under it.
    await expect.poll(() => text().catch(String)).toContain(words);
  }

  /** The button whose name begins so. */
  async find(name: string) {
    const path = `//main//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`;
    await this.browser.sleep(MS_BETWEEN_PRESSES);
    return this.browser.findElement(By.xpath(path));
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      await (await this.find(name)).click();
    }
  }

  /** Holds it until the page shows these `words`. */
  async hold(name: string, words: string): Promise<void> {
    const origin = await this.find(name);
    await this.browser.actions().move({ origin }).press().perform();
    await this.sees(words);
    await this.browser.actions().release().perform();
  }

  /** The driver's own reload is a forced one in Firefox, which goes around the service worker. */
  async reload(): Promise<void> {
    await this.browser.executeScript("document.body.replaceChildren(); location.reload()");
    await this.sees("Undo");
  }
}

export const test = base.extend<{ visitor: Visitor }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from it
  async visitor({}, use, { project }) {
    const { driver, capabilities } = BROWSERS[project.name];
    const port = await findFreePort();
    const service = new DriverService(driver, { port, args: [`--port=${port}`], loopback: true });
    const executor = new Executor(new HttpClient(await service.start()));
    const browser = WebDriver.createSession(executor, capabilities, () => service.kill());
    await browser.manage().window().setRect({ width: 1100, height: 800 });
    await browser.manage().setTimeouts({ implicit: 20_000 });
    await use(new Visitor(browser));
    await browser.quit();
  },
});
