/** A player at the page, who finds things by role and name as a person would. */

import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { pageFile } from "../build/paths.ts";

export const ADDRESS = pathToFileURL(pageFile).href;
/** Late on Friday the 29th where the player is, and so already Saturday in Greenwich. */
export const NOW = new Date("2027-01-29T22:00:00-08:00");

/** Won by going to A3 and then A4. B2 is its only Fokimon that is near. */
export const SMALL_BOARD = "toki new sense toki=A3,A4 foki=B2,J10\nstart A1\ngoto A2";

/** At a lock, which a reveal of G5 opens: it is a Fokimon, and so H4 is safe. */
export const QUEST_AT_A_LOCK =
  "new quest seed=0\njump D2\ngoto C1\ngoto C5\ngoto C6\ngoto E1\ngoto F1\ngoto G4";

/** Y3 loses it at once, and again after G+2 G2 G4 Y4. */
export const ONU_LEVEL = "onu new hard seed=1135126429";

/** Longer than the page takes a second press in one place for an echo of the first. */
export const MS_BETWEEN_PRESSES = 380;
const PIXELS_OF_SLIP = 24;

export class Player {
  private lastTap = { time: 0, x: 0, y: 0, width: 0, height: 0 };

  constructor(
    readonly page: Page,
    readonly hasTouch: boolean,
  ) {}

  async open(script?: string): Promise<void> {
    await this.page.goto(ADDRESS + (script ? `#s=${encodeURIComponent(script)}` : ""));
    await expect(script ? this.news : this.page.locator(".puzzle-panel").first()).toContainText(
      script ? "Loaded the link." : "Today",
    );
  }

  get news(): Locator {
    return this.page.locator(".news");
  }

  get title(): Locator {
    return this.page.getByRole("heading", { level: 1 });
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  get commandBox(): Locator {
    return this.page.getByRole("textbox", { name: "Command" });
  }

  get loggedLines(): Locator {
    return this.page.locator(".log .typed");
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** The button that turns the page of a hint or a nudge, or takes its advice. */
  onward(region: string): Locator {
    return this.region(region).locator(".primary");
  }

  /** A cell or a card. */
  piece(name: string): Locator {
    return this.button(new RegExp(`^${name.replace("+", "\\+")},`));
  }

  async tap(target: Locator | string): Promise<void> {
    const locator =
      typeof target === "string" ? this.button(target, this.page.locator("main")) : target;
    await expect(() => locator.scrollIntoViewIfNeeded()).toPass({ timeout: 20_000 });
    const box = await locator.boundingBox();
    const { x, y } = middleOf(box);
    const last = this.lastTap;
    const isThere =
      Math.abs(x - last.x) <= last.width / 2 + PIXELS_OF_SLIP &&
      Math.abs(y - last.y) <= last.height / 2 + PIXELS_OF_SLIP;
    if (isThere) {
      await this.page.waitForTimeout(Math.max(0, last.time + MS_BETWEEN_PRESSES - Date.now()));
    }
    await (this.hasTouch ? locator.tap() : locator.click());
    this.lastTap = { ...box, x, y, time: Date.now() };
  }

  /** Two presses in one place, a moment apart, whatever lies there by the second. */
  async doubleTap(target: Locator, msApart = 120): Promise<void> {
    await this.pause();
    await target.hover();
    const { x, y } = middleOf(await target.boundingBox());
    const press = () =>
      this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
    await this.twice(press, msApart);
  }

  /** The page's clock stands still between the two, so a slow machine cannot part them. */
  async twice(press: () => Promise<void>, msApart = 120): Promise<void> {
    await this.page.evaluate(() => {
      const now = performance.now();
      Object.assign(window, { runningClock: performance.now });
      performance.now = () => now;
    });
    await press();
    await this.page.waitForTimeout(msApart);
    await press();
    await this.page.evaluate(() => {
      performance.now = window.runningClock;
    });
    await this.pause();
  }

  async pause(): Promise<void> {
    await this.page.waitForTimeout(MS_BETWEEN_PRESSES);
  }

  /** Asserts that these are all the lines in the log, once all that was pressed is answered. */
  async hasLogged(...lines: (string | RegExp)[]): Promise<void> {
    await this.pause();
    await expect(this.loggedLines).toHaveText(
      lines.map((line) =>
        typeof line === "string" ? new RegExp(`> ${line.replace("+", "\\+")}$`) : line,
      ),
    );
  }

  /** Taps each in turn, and waits for the answer to each. */
  async tapPieces(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.answered(() => this.tap(this.piece(name)));
    }
  }

  async type(line: string): Promise<void> {
    const wasOpen = await this.commandBox.isVisible();
    await this.page.keyboard.press("/");
    await this.commandBox.fill(line);
    await this.answered(() => this.commandBox.press("Enter"));
    if (!wasOpen && (await this.commandBox.isVisible()) && !(await this.dialog.isVisible())) {
      await this.tap(this.button("Close the log"));
    }
  }

  /** The first press gives a nudge, and the second the hint. */
  async askForHint(): Promise<void> {
    await this.answered(() => this.tap("Hint"));
    await this.answered(() => this.tap(this.button("Hint", this.region("Nudge"))));
  }

  /** Steps through a hint, and makes its move. */
  async followHint(): Promise<void> {
    await this.askForHint();
    const onward = this.onward("Hint");
    while ((await onward.innerText()) === "Next") {
      await this.tap(onward);
    }
    await this.answered(() => this.tap(onward));
  }

  async answered(act: () => Promise<unknown>): Promise<void> {
    const entries = this.page.locator(".log > div");
    const before = await entries.count();
    await act();
    await expect(entries).not.toHaveCount(before);
  }

  async drop(name: string, text: string, times = 1): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text.repeat(file.times)], file.name));
        return transfer;
      },
      { name, text, times },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
  }

  /** From the next time that the page is opened. */
  async blockStorage(): Promise<void> {
    await this.page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    });
  }

  async secondTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.hasTouch);
  }
}

function middleOf(box): { x: number; y: number } {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Any test fails if the page throws, breaks its own policy or makes a request. */
export const test = base.extend<{ player: Player }>({
  player: async ({ page, context, hasTouch }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(ADDRESS) && !/^(blob|data):/.test(url)) {
        faults.push(`a request for ${url}`);
      }
    });
    await context.clock.setFixedTime(NOW);
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
