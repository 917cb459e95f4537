/** The site: from any path of a host, onto the home screen, offline, and on to its next version. */

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect, type Page } from "@playwright/test";
import { bundleFile, siteFolder } from "../build/paths.ts";
import { writeSite } from "../build/site.ts";
import { Host } from "./host.ts";
import { Player, SMALL_BOARD, watchCalls } from "./player.ts";

/** A browser installs nothing into a private window, so this one has a profile. */
const test = base.extend<{ host: Host }>({
  async context({ playwright, launchOptions }, use, { outputDir }) {
    const context = await playwright.chromium.launchPersistentContext(`${outputDir}/profile`, {
      ...launchOptions,
      // Installing writes a launcher and icons there.
      env: { ...process.env, HOME: outputDir, XDG_DATA_HOME: outputDir },
    });
    await use(context);
    await context.close();
  },
  async host({ context: _ }, use) {
    const host = await new Host(siteFolder).start();
    await use(host);
    host.stop();
  },
});

test.beforeEach(({ context }) => context.addInitScript(watchCalls));

const keptOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function nextVersion(): Promise<string> {
  const folder = test.info().outputPath("next");
  await writeSite(readFileSync(bundleFile, "utf8").replace("<title>", "<title>Next "), folder);
  return folder;
}

test("it is installed, played with the host stopped, and updated with all in place", async ({
  context,
  page,
  host,
}) => {
  await page.goto(host.address);
  await keptOffline(page);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const app = { manifestId: host.address };
  await devtools.send("PWA.install", app);
  await devtools.send("PWA.changeAppUserSettings", { ...app, displayMode: "standalone" });
  const launch = async () => {
    const [window] = await Promise.all([
      context.waitForEvent("page"),
      devtools.send("PWA.launch", app),
    ]);
    return new Player(window, false);
  };
  await page.goto("about:blank");
  host.stop();

  const offline = await launch();
  await offline.tap(offline.button(/^Today/, offline.region("ONU")));
  await expect(offline.title).toContainText("daily");
  expect(await offline.page.evaluate(() => matchMedia("(display-mode: standalone)").matches)).toBe(
    true,
  );
  while (!(await offline.region("Result").isVisible())) {
    await offline.followHint();
  }
  await offline.type("onu new hidden seed=16");
  await offline.followHint();
  await offline.page.close();

  host.folder = await nextVersion();
  await host.start();
  const updated = await launch();
  await expect(updated.page).toHaveTitle("Next Tokimon");
  await expect(updated.page.locator(".home > header")).toContainText("1 day");
  await expect(updated.button(/^Today.*Won$/)).toHaveCount(1);
  await expect(updated.region("Unfinished games")).toContainText("ONU hidden seed 16");
  await updated.page.close();

  host.stop();
  await expect((await launch()).page).toHaveTitle("Next Tokimon");
  expect([...new Set(host.asked)].sort()).toEqual(
    ["", "icon-192.png", "icon-512.png", "index.html", "manifest.json", "service-worker.js"].map(
      (file) => `/games/tokimon/${file}`,
    ),
  );
});

test("a new version waits for the next launch once play has begun", async ({ page, host }) => {
  const player = new Player(page, false);
  await page.goto(host.address);
  await keptOffline(page);
  await page.reload();
  await player.commandBox.pressSequentially("new ha");

  host.folder = await nextVersion();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  );
  await player.pause();
  await expect(player.commandBox).toHaveValue("new ha");
  await page.reload();
  await expect(page).toHaveTitle("Next Tokimon");
});

/** Has the page look for a new version, and waits until that has been taken or turned down. */
function lookForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const worker = (await registration.update()).installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

test("neither a stale page nor a holding page is taken for a new version", async ({
  page,
  host,
}) => {
  await page.goto(host.address);
  await keptOffline(page);
  const [next, partial] = [await nextVersion(), test.info().outputPath("partial")];
  cpSync(next, partial, { recursive: true });
  host.folder = partial;
  for (const wrong of [readFileSync(`${siteFolder}/index.html`), "<title>Back soon</title>"]) {
    writeFileSync(`${partial}/index.html`, wrong);
    expect(await lookForUpdate(page)).toBe("redundant");
  }
  host.folder = next;
  expect(await lookForUpdate(page)).toBe("activated");
  host.stop();
  await page.reload();
  await expect(page).toHaveTitle("Next Tokimon");
});

test("an offline copy that was deleted is made again", async ({ page, host }) => {
  const clear = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((it) => caches.delete(it))));
  const files = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await page.goto(host.address);
  await keptOffline(page);
  await clear();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(files).toBe(4);
  host.stop();
  await page.reload();
  await expect(page).toHaveTitle("Tokimon");

  // By now the host has another version, which no digest of this worker's fits.
  await clear();
  host.folder = await nextVersion();
  await host.start();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${host.address}?again`);
  await expect(page).toHaveTitle("Next Tokimon");
});

test("it plays in a sandboxed frame, and says that it cannot save", async ({ page, host }) => {
  await page.goto(`${host.address}manifest.json`);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="1000" height="700" src="${host.address}">`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("textbox", { name: "Command" }).fill("onu daily");
  await page.keyboard.press("Enter");
  await expect(frame.getByRole("heading", { level: 1 })).toContainText("daily");
  await expect(frame.locator(".news")).toContainText("storage is blocked");
});

test("a link opens offline, whatever was added to its address", async ({ page, host }) => {
  await page.goto(host.address);
  await keptOffline(page);
  host.stop();
  await page.goto(`${host.address}?from=chat#s=${encodeURIComponent(SMALL_BOARD)}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("laid by hand");
});

test("the offer to keep results names installing", async ({ page, host }) => {
  const player = new Player(page, false);
  await page.goto(`${host.address}#s=${encodeURIComponent("onu new seed=16")}`);
  await player.tapPieces("Y3", "Y1", "Y+2");
  await player.tap("All games");
  await expect(player.region("Keep your results")).toContainText("Install the game");
});

test("a slow download says that it is loading, and a tap counts before the engine has come", async ({
  page,
}) => {
  const html = readFileSync(`${siteFolder}/index.html`, "utf8");
  const cut = html.indexOf('id="engine"') + 1000;
  const slow = createServer().listen(0, "127.0.0.1");
  await once(slow, "listening");
  const asked = once(slow, "request");
  const opened = page.goto(`http://localhost:${slow.address().port}`, { waitUntil: "commit" });
  const [, response] = await asked;
  const inScript = html.indexOf("<script>") + 1000;
  response.writeHead(200, { "Content-Type": "text/html" }).write(html.slice(0, inScript));
  await opened;
  await expect(page.locator("body")).toHaveText("Loading Tokimon…", { useInnerText: true });
  response.write(html.slice(inScript, cut));

  const player = new Player(page, false);
  const today = player.button(/^Today/, player.region("ONU"));
  const level = /easy|medium|hard|expert/.exec(await today.innerText())[0];
  await player.tap(today);
  await expect(player.region("Work in progress")).toContainText("Loading the game");
  response.end(html.slice(cut));
  await expect(player.title).toContainText(`ONU ${level} daily`);
  await expect(player.region("Work in progress")).toHaveCount(0);
  slow.close().closeAllConnections();
});

const POLICIES = {
  "worker-src 'none'": "The worker that runs the game was blocked",
  "script-src 'unsafe-inline' blob:": "The engine could not be loaded",
  "default-src 'self'": "a host that lets it run its script",
};

for (const [policy, words] of Object.entries(POLICIES)) {
  test(`on a host with ${policy}, the page says what is wrong`, async ({ page, host }) => {
    host.headers = { "Content-Security-Policy": policy };
    await page.goto(host.address);
    await expect(page.getByRole("heading")).toHaveText("Tokimon cannot start");
    await expect(page.getByText(words)).toBeInViewport();
  });
}
