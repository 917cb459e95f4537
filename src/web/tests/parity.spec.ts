import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { crate } from "../build/paths.ts";
import { test } from "./player.ts";
import { tokimon } from "./terminal.ts";

const FILES = ["scripts", "tests/saves"].flatMap((folder) =>
  readdirSync(join(crate, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".tks"))
    .map((name) => join(folder, name)),
);

const LEVELS = ["toki", "onu"]
  .flatMap((game) =>
    ["easy", "medium", "hard", "expert"].flatMap((level) =>
      [0, 1, 20270131, 4294967295].map(
        (seed) => `${game} new ${level} seed=${seed}\nhint\nresign\n${game} review\n`,
      ),
    ),
  )
  .join("");

// The first of them may have to build the terminal program.
test.setTimeout(900_000);

test("every save fixture and example script gives the terminal's JSON", async ({
  player,
  page,
}) => {
  await player.open();
  expect(FILES.length).toBeGreaterThanOrEqual(20);
  for (const name of FILES) {
    const text = readFileSync(join(crate, name), "utf8");
    const records = await page.evaluate((file) => window.tokimon.run(file.text, file.name), {
      name,
      text,
    });
    expect(records, name).toEqual(tokimon(["run", "--json", name]).trimEnd().split("\n"));
  }
});

test("a seed gives the terminal's puzzle and advice at every level", async ({ player, page }) => {
  await player.open();
  const records = await page.evaluate((text) => window.tokimon.run(text), LEVELS);
  expect(records).toEqual(tokimon(["run", "--json", "-"], LEVELS).trimEnd().split("\n"));
});

test("a save that the page downloads replays in the terminal", async ({ player, page }) => {
  await player.open("onu new seed=0\nplay Y1\ntoki daily 2027-01-29");
  await player.followHint();
  const downloading = page.waitForEvent("download");
  await player.type("save my game");
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("my game.tks");
  expect(tokimon(["run", await download.path()])).toMatch(/1 hint/);
});
