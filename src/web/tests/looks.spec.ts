/** Every screen, in both themes. The pictures are left in target/page/screens to be looked at. */

import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { workshop } from "../build/paths.ts";
import { expectToFit } from "./layout.ts";
import { SMALL_BOARD, test } from "./player.ts";
import { VISITS } from "./screens.ts";

for (const [name, visit] of Object.entries(VISITS)) {
  const title = `${name}: it fits, and axe finds nothing`;
  test(title, { tag: "@screens" }, async ({ player, page }, { project }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(player, async (screen) => {
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const path = resolve(workshop, `screens/${project.name}-${colorScheme}-${screen}.png`);
        await page.screenshot({ path });
        // A theme changes nothing but colours.
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const rules = colorScheme === "dark" ? axe.withRules("color-contrast") : axe;
        const { violations } = await rules.analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
      }
      await expectToFit(player, screen);
    });
  });
}

test("a catch is animated, unless the player wants no motion", async ({ player, page }) => {
  await page.addInitScript(() => {
    addEventListener("animationstart", () => document.body.classList.add("moved"));
    addEventListener("transitionrun", () => document.body.classList.add("moved"));
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(SMALL_BOARD);
  await player.tapPieces("A3", "A4");
  await expect(player.region("Result")).toBeVisible();
  await expect(page.locator("body")).not.toHaveClass("moved");

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator("body")).toHaveClass("moved");
});
