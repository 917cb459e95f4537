/** A player at the page, who finds things by role and name as a person would. */

import { pathToFileURL } from "node:url";
import {
  type BrowserContext,
  test as base,
  type CDPSession,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { pageFile } from "../build/paths.ts";

export const ADDRESS = pathToFileURL(pageFile).href;
/** Late on Friday the 29th where the player is, and so already Saturday in Greenwich. */
export const NOW = new Date("2027-01-29T22:00:00-08:00");

/** Won by going to A3 and then A4. B2 is its only Fokimon that is near. */
export const SMALL_BOARD = "toki new sense toki=A3,A4 foki=B2,J10\nstart A1\ngoto A2";

/** At a lock, which a reveal of G5 opens: it is a Fokimon, and so H4 is safe. */
export const QUEST_AT_A_LOCK =
  "new quest seed=0\njump D2\ngoto C1\ngoto C5\ngoto C6\ngoto E1\ngoto F1\ngoto G4";

/** Only a reveal of A1 wins: by B2 and C2 if it is a Fokimon, and else by A4 and B4. */
export const LOCK = "new lock map=~@11~~/2~~~~/~~~2~/~311~/1!1~~~";

/** Y3 loses it at once, and again after G+2 G2 G4 Y4. */
export const ONU_LEVEL = "onu new hard seed=1135126429";

/** Longer than the page takes a second press in one place for an echo of the first. */
export const MS_BETWEEN_PRESSES = 380;
const PIXELS_OF_SLIP = 24;

type Press = (browser: CDPSession, timestamp: number) => Promise<unknown>;

export const ENTER: Press = async (browser, timestamp) => {
  const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, timestamp };
  await browser.send("Input.dispatchKeyEvent", { ...key, type: "keyDown", text: "\r" });
  await browser.send("Input.dispatchKeyEvent", { ...key, type: "keyUp" });
};

export class Player {
  private lastTap = { time: 0, x: 0, y: 0, width: 0, height: 0 };

  constructor(
    readonly page: Page,
    readonly hasTouch: boolean,
  ) {}

  async open(script?: string): Promise<void> {
    if (script) {
      await this.follow(`${ADDRESS}#s=${encodeURIComponent(script)}`);
      await expect(this.log).toContainText("Loaded the link.");
    } else {
      await this.page.goto(ADDRESS);
      await expect(this.page.locator(".puzzle-panel").first()).toContainText("Today");
    }
    await this.settle();
  }

  async follow(link: string): Promise<void> {
    await this.answered(() => this.page.goto(link));
  }

  get log(): Locator {
    return this.page.locator(".log");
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

  /** Waits until the engine has answered every call, since the page drops a press behind long work. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() => !window.unanswered?.size);
  }

  /** Stops the long work that the engine is at. */
  async cancel(): Promise<void> {
    await this.pause();
    await this.button("Cancel").click();
  }

  async tap(target: Locator | string): Promise<void> {
    const locator =
      typeof target === "string" ? this.button(target, this.page.locator("main")) : target;
    await this.settle();
    let box: Awaited<ReturnType<Locator["boundingBox"]>>;
    await expect(async () => {
      await locator.scrollIntoViewIfNeeded();
      box = await locator.boundingBox();
      expect(box).not.toBeNull();
    }).toPass({ timeout: 20_000 });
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

  /** Two presses a moment apart, whatever lies there by the second. That may `slip` sideways. */
  async doubleTap(target: Locator, { msApart = 120, slip = 0 } = {}): Promise<void> {
    await this.settle();
    await this.pause();
    await target.hover();
    const { x, y } = middleOf(await target.boundingBox());
    await this.inTurn([this.pressAt(x, y), this.pressAt(x + slip, y)], msApart);
  }

  /** Each press has its own time, `msApart` after the last, however late the page gets round to it. */
  async inTurn(presses: Press[], msApart = 120): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    for (const [place, press] of presses.entries()) {
      const time = start + place * msApart;
      await this.page.waitForTimeout(Math.max(0, time - Date.now()));
      await press(browser, time / 1000);
    }
    await browser.detach();
    await this.pause();
  }

  pressAt(x: number, y: number): Press {
    return async (browser, timestamp) => {
      if (this.hasTouch) {
        const send = (type, touchPoints) =>
          browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        await send("touchStart", [{ x, y }]);
        await send("touchEnd", []);
      } else {
        for (const type of ["mousePressed", "mouseReleased"] as const) {
          const click = { type, x, y, timestamp, button: "left", clickCount: 1 } as const;
          await browser.send("Input.dispatchMouseEvent", click);
        }
      }
    };
  }

  /** A press on whatever is the middle of `target` by then. */
  pressOn(target: Locator): Press {
    return async (browser, timestamp) => {
      const { x, y } = middleOf(await target.boundingBox());
      await this.pressAt(x, y)(browser, timestamp);
    };
  }

  /** The page's own thread runs six times slower from now on. */
  async throttle(): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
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
    await this.settle();
    const wasOpen = await this.commandBox.isVisible();
    await this.page.keyboard.press("/");
    await this.commandBox.fill(line);
    await this.answered(() => this.commandBox.press("Enter"));
    if (!wasOpen && (await this.commandBox.isVisible()) && !(await this.dialog.isVisible())) {
      await this.tap(this.button("Close the log"));
    }
  }

  /** On a phone, a panel's levels are folded away. */
  async startLevel(panel: string, label: string): Promise<void> {
    await expect(this.region(panel)).toBeVisible();
    if (!(await this.button(label, this.region(panel)).isVisible())) {
      await this.tap(this.button("Levels", this.region(panel)));
    }
    await this.tap(this.button(label, this.region(panel)));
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

  async fromMenu(item: string | RegExp): Promise<void> {
    await this.tap("Menu");
    await this.tap(this.button(item, this.dialog));
  }

  async eraseEverything(): Promise<void> {
    await this.fromMenu("Erase everything");
    const reloaded = this.page.waitForEvent("load");
    await this.tap(this.button("Erase everything", this.dialog));
    await reloaded;
  }

  async sharedText(): Promise<string> {
    return this.page.getByRole("textbox", { name: "Text to share" }).inputValue();
  }

  /** From a file, a link has only the page's usual name, which a friend puts right. */
  async sharedLink(): Promise<string> {
    const link = (await this.sharedText()).split("\n").at(-1);
    return link.replace(/^tokimon\.html/, ADDRESS);
  }

  /** The last word of each move that wins the game which `start` begins, found apart from the table. */
  async solution(start: string): Promise<string[]> {
    const lines = [start];
    for (;;) {
      const records = await this.page.evaluate(
        (script) => window.tokimon.run(script),
        [...lines, "hint"].join("\n"),
      );
      const { hint } = JSON.parse(records.at(-1));
      if (!hint) {
        return lines.slice(1).map((line) => line.split(" ").at(-1));
      }
      lines.push(hint.command);
    }
  }

  /** The red, green and blue that the screen shows there. */
  async colourAt(x: number, y: number): Promise<number[]> {
    const picture = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(
      async (bytes) => {
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...canvas.getImageData(0, 0, 1, 1).data];
      },
      [...picture],
    );
  }

  /** Every text in the database, by its name. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("tokimon"));
      const texts = await done(database.transaction("texts").objectStore("texts").getAll());
      database.close();
      return Object.fromEntries(texts.map(({ name, text }) => [name, text]));
    });
  }

  /** The engine's writes fail as a full database's do, once they pass so many bytes. */
  async limitStorage(bytes: number): Promise<void> {
    await expect.poll(() => this.page.workers().length).toBe(1);
    await this.page.workers()[0].evaluate((most) => {
      self.realPut ??= IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (value, key) {
        if ((value.text?.length ?? 0) > most) {
          throw new DOMException("", "QuotaExceededError");
        }
        return self.realPut.call(this, value, key);
      };
    }, bytes);
  }

  /** From the next time that the page is opened, each worker first runs this `code`. */
  async prepareWorkers(code: string): Promise<void> {
    await this.page.addInitScript((first) => {
      const { Blob: Real } = window;
      window.Blob = class extends Real {
        constructor(parts, options) {
          super(options?.type?.includes("javascript") ? [first, ...parts] : parts, options);
        }
      };
    }, code);
  }

  /** From the next time that the page is opened. */
  async blockStorage(): Promise<void> {
    const block = () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(self, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    };
    await this.page.addInitScript(block);
    await this.prepareWorkers(`(${block})();`);
  }

  async secondTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.hasTouch);
  }
}

function middleOf(box): { x: number; y: number } {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Keeps the calls that a worker has not answered in `window.unanswered`, for `settle`. */
export function watchCalls(): void {
  const unanswered = new Map();
  Object.assign(window, { unanswered });
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    unanswered.set(message[0].id, this);
    this.onmessage = ({ data }) => unanswered.delete(data.id);
    postMessage.apply(this, message);
  };
  Worker.prototype.terminate = function () {
    for (const [id] of [...unanswered].filter(([, worker]) => worker === this)) {
      unanswered.delete(id);
    }
    terminate.call(this);
  };
}

/** Stops the date at `time`. Playwright's own clock would also falsify the times of events. */
export async function setDate(context: BrowserContext, time: number): Promise<void> {
  const stop = (now: number): void => {
    Date.now = () => now;
  };
  await context.addInitScript(stop, time);
  await Promise.all(context.pages().map((page) => page.evaluate(stop, time)));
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
    await context.addInitScript(watchCalls);
    await setDate(context, NOW.getTime());
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
