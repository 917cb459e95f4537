/** A short game of each kind, with a reload in the middle, from the file and from the site. */

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { siteFolder, workshop } from "../build/paths.ts";
import { Host } from "./host.ts";
import { ADDRESS, SMALL_BOARD } from "./player.ts";
import { test, type Visitor } from "./visitor.ts";

async function photograph({ browser }: Visitor, screen: string): Promise<void> {
  const path = resolve(workshop, `${test.info().project.name}-${screen}.png`);
  writeFileSync(path, await browser.takeScreenshot(), "base64");
}

async function playEachKind(visitor: Visitor, address: string): Promise<void> {
  await visitor.open(address, SMALL_BOARD);
  await visitor.hold("B2,", "flag B2");
  await visitor.tap("A3,");
  await visitor.sees("goto A3");
  await visitor.reload();
  expect(await (await visitor.find("B2,")).getAttribute("aria-label")).toContain("flag");
  await visitor.tap("A4,");
  await visitor.sees("YOU WIN", ".ending");

  await visitor.open(address, "new quest toki=A4 foki=A3,B1,B2,B3\nstart A1\ngoto A2");
  await visitor.reload();
  await visitor.tap("Jump");
  await photograph(visitor, "quest");
  await visitor.tap("A4,");
  await visitor.sees("YOU WIN", ".ending");

  await visitor.open(address, "new lock map=@1~~/~!2~/~~~\nreveal A2");
  await visitor.tap("B1,", "B2,");
  await visitor.sees("A2 safe", ".answer");
  await visitor.reload();
  await photograph(visitor, "lock");
  await visitor.tap("B2,");
  await visitor.sees("YOU WIN", ".ending");

  // The hint's odds come from the book.
  await visitor.open(address, "onu new seed=0");
  await visitor.tap("Hint");
  await visitor.sees("%", ".walkthrough");
  await photograph(visitor, "onu");
  await visitor.tap("Y1,", "Y4,");
  await visitor.sees("play Y4");
  await visitor.reload();
  await visitor.tap("R4,", "R2,", "B2,");
  await visitor.sees("YOU WIN", ".ending");

  await visitor.tap("Stats");
  await visitor.sees("ONU hidden", "dialog");
}

test("the file", async ({ visitor }) => {
  await visitor.open(ADDRESS);
  await photograph(visitor, "home");
  await playEachKind(visitor, ADDRESS);
});

test("the site, with its host stopped", async ({ visitor }) => {
  const host = await new Host(siteFolder).start();
  await visitor.open(host.address);
  const isKept = () => visitor.browser.executeScript("return !!navigator.serviceWorker.controller");
  await expect.poll(isKept).toBe(true);
  host.stop();
  await playEachKind(visitor, host.address);
});

test("a host that blocks the worker", async ({ visitor }) => {
  const host = await new Host(siteFolder).start();
  host.headers = { "Content-Security-Policy": "worker-src 'none'" };
  await visitor.browser.get(host.address);
  await visitor.sees("The worker that runs the game was blocked", "body");
  host.stop();
});
