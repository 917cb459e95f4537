/** A result as a message for a friend, and what its link does for them. */

import { expect } from "@playwright/test";
import { siteFolder } from "../build/paths.ts";
import { Host } from "./host.ts";
import { ADDRESS, NOW, Player, setDate, test, watchCalls } from "./player.ts";
import { phone } from "./playwright.config.ts";

const DAY = 24 * 3_600_000;

test("a daily is won by double taps on a slow phone, reviewed next day, and sent to a newcomer", async ({
  browser,
}) => {
  test.slow();
  const host = await new Host(siteFolder).start();
  const newPhone = async () => {
    const context = await browser.newContext({ ...phone, timezoneId: "America/Vancouver" });
    await context.addInitScript(watchCalls);
    return context;
  };
  const arrive = async (time: number, address: string, context?) => {
    const own = context ?? (await newPhone());
    await setDate(own, time);
    const player = new Player(await own.newPage(), true);
    await player.page.goto(address);
    return player;
  };
  const slipping = { msApart: 150, slip: 5 };

  const player = await arrive(NOW.getTime(), `${host.address}?fbclid=secret`);
  const cards = await player.solution("onu daily 2027-01-29");
  await player.throttle();
  await player.doubleTap(player.button(/^Today/, player.region("ONU")), slipping);
  for (const card of cards) {
    await player.doubleTap(player.piece(card), slipping);
  }
  await expect(player.region("Result")).toContainText(`${cards.length} moves, 0 hints, 0 undos`);
  await player.page.close();

  const later = await arrive(
    NOW.getTime() + DAY,
    `${host.address}?fbclid=secret`,
    player.page.context(),
  );
  await later.page.evaluate(() => {
    navigator.share = async ({ text }) => Object.assign(window, { sent: text });
  });
  await later.fromMenu("Calendar");
  await later.tap(later.button("29 January 2027, hard, ONU clean"));
  await later.tap(later.button("Open ONU"));
  await later.tap("Review");
  await expect(later.dialog).toContainText("Flawless");
  await later.tap(later.button("Close"));
  await later.tap("Share");
  await later.tap(later.button("Send to a friend"));
  const lines = (await later.page.evaluate(() => window.sent)).split("\n");
  expect(lines).toEqual([
    "Tokimon ONU hard, 29 January 2027",
    expect.stringMatching(/^(🟩)+$/),
    `Won: ${cards.length} moves, 0 hints, 0 undos, 0:00.`,
    "A clean win. Daily streak: 1 day.",
    `${host.address}#play=onu-2027-01-29`,
  ]);

  const friend = await arrive(NOW.getTime() + DAY, `${lines.at(-1)}.`);
  await expect(friend.title).toHaveText("ONU hard daily 2027-01-29");
  await expect(friend.news).toContainText("Match colour or number until your hand is gone.");
  await friend.tap("Take a short lesson");
  await expect(friend.title).toContainText("Lesson 10");
  await friend.tap("All games");
  await friend.tap(friend.button(/^Continue ONU hard daily 2027-01-29/));
  await expect(friend.piece(cards[0])).toHaveAccessibleName(/playable/);
  host.stop();
});

test("a copied result gives a friend the same puzzle, by link or by paste", async ({
  player,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("toki new sense seed=5\nstart C3");
  const count = await player.piece("C3").getAttribute("aria-label");
  await player.type("resign");
  await player.tap("Share");
  await player.tap(player.button("Copy result"));
  await expect(player.dialog).toContainText("Copied.");
  expect(await player.sharedText()).not.toMatch(/^#|file:|target/m);

  const friend = await player.secondTab();
  await friend.follow(`${await player.sharedLink()}.`);
  await expect(friend.title).toHaveText("Tokimon sense seed 5");
  await expect(friend.piece("C3")).toHaveAccessibleName(`${count}`);

  await friend.type("onu");
  await friend.commandBox.press("ControlOrMeta+v");
  await expect(friend.piece("C3")).toHaveAccessibleName(`${count}`);
});

const LINKS = {
  "onu new seed=1234 hard": ["#play=onu-1234-hard", "ONU hard seed 1234"],
  "daily quest 2027-03-11": ["#play=quest-2027-03-11", "Quest medium daily 2027-03-11"],
  "onu new seed=12 hidden": [
    "#s=%23length%2022%0Aonu%20new%20seed%3D12%20hidden",
    "ONU hidden seed 12",
  ],
};

for (const [line, [fragment, title]] of Object.entries(LINKS)) {
  test(`the link to ${line} opens it, and nothing if it is cut anywhere`, async ({ player }) => {
    await player.open(`${line}\nresign`);
    await player.tap("Share");
    expect(await player.sharedLink()).toBe(ADDRESS + fragment);
    await player.page.keyboard.press("Escape");
    await player.type("toki new easy seed=1");
    const before = await player.stored();
    for (let end = 2; end < fragment.length; end += 1) {
      await player.follow(ADDRESS + fragment.slice(0, end));
      await expect(player.news, fragment.slice(0, end)).toContainText(/cut short|holds no game/);
    }
    await expect(player.title).toHaveText("Tokimon easy seed 1");
    expect(await player.stored()).toEqual(before);
    await player.follow(`${ADDRESS}${fragment}).`);
    await expect(player.title).toHaveText(title);
  });
}
