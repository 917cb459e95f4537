/** Finished games and files, watched step by step. */

import { expect } from "@playwright/test";
import { type Player, SMALL_BOARD, test } from "./player.ts";

const slider = (player: Player) => player.page.getByRole("slider", { name: "Step" });
const step = (player: Player, name: string) =>
  player.answered(() => player.tap(player.button(name, player.region("Replay"))));

async function replayFile(player: Player, text: string): Promise<void> {
  const choosing = player.page.waitForEvent("filechooser");
  await player.fromMenu("Replay a file");
  const buffer = Buffer.from(text);
  await (await choosing).setFiles({ name: "walk.tks", mimeType: "text/plain", buffer });
}

test("a finished daily is watched move by move, and nothing is stored", async ({ player }) => {
  await player.open("onu daily 2027-01-29");
  const cards = await player.solution("onu daily 2027-01-29");
  await player.type(cards.join(" "));
  await expect(player.region("Result")).toContainText("A clean win.");
  const stored = await player.stored();
  await player.answered(() => player.tap("Replay"));
  for (const [place, card] of cards.entries()) {
    await expect(slider(player)).toHaveAttribute("aria-valuetext", `${place} of ${cards.length}`);
    await step(player, "Next");
    await expect(player.news).toContainText(`You play ${card}`);
  }
  await expect(player.region("Replay")).toContainText("YOU WIN");
  await step(player, "Back");
  await expect(player.region("Replay")).not.toContainText("YOU WIN");
  await player.answered(() => slider(player).fill("0"));
  await expect(player.button("Back", player.region("Replay"))).toBeDisabled();
  await step(player, "Done");
  await expect(player.region("Result")).toContainText("A clean win.");
  expect(await player.stored()).toEqual(stored);
});

test("a file shows its comments as text, passes a bad step, and is taken over", async ({
  player,
  page,
}) => {
  await player.open("onu new easy seed=1\nplay B1");
  await replayFile(
    player,
    "# <b>Two</b> `resign`\nnew toki=A3 foki=J1\n# A corner\nA1\nmove w\nd # east\nmove s",
  );
  await expect(player.region("Replay")).toContainText("<b>Two</b> `resign`");
  await step(player, "Next");
  await expect(player.region("Replay")).toContainText("A corner");
  await step(player, "Next");
  await expect(player.news).toContainText("This step of the script fails");
  await player.answered(() => page.keyboard.press("ArrowRight"));
  await expect(player.region("Replay")).toContainText("east");
  await player.tapPieces("A3");
  await expect(player.news).toContainText("This is a replay");
  await step(player, "Play from here");
  await player.tapPieces("A3");
  await expect(player.region("Result")).toContainText("YOU WIN");
  await player.type("saves");
  await expect(player.dialog).toContainText("ONU easy");
});

test("Back and the first screen end a replay, and a file with no game opens none", async ({
  player,
  page,
}) => {
  await player.open(`${SMALL_BOARD}\nresign`);
  await player.answered(() => player.tap("Replay"));
  await player.tap("How to play");
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(slider(player)).toBeVisible();
  await page.goBack();
  await player.answered(() => player.tap("Replay"));
  await player.tap("All games");
  await expect(player.news).toContainText("The replay is closed");
  await replayFile(player, "Dear diary,\nno game today.");
  await expect(player.news).toContainText("holds no game");
  await player.tap(player.button(/^Today's puzzle/).first());
  await expect(player.title).toContainText("daily");
});
