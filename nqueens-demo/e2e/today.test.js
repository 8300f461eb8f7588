// The first screen, and what is loaded only on demand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, tallPhone } from "./harness.js";
import { ANSWER, REGIONS, daily } from "./player.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/**
 * @param {Demo} demo
 * @param {number} day In March 2026.
 */
const setDay = ({ page }, day) => page.clock.setFixedTime(new Date(2026, 2, day, 12));

scenario(
  "a phone's first screen names each game, and is one tap from playing",
  async (demo) => {
    await demo.open("");
    await demo.shows("main", /LinkedIn.*Star Battle.*N-queens/);
    const classic = demo.page.getByRole("link", { name: "Classic board" });
    for (const way of [...["Queens", "Star Battle", "Classic"].map((game) => daily(demo, game)), classic, demo.button("Wood")]) {
      const { y, height } = (await way.boundingBox()) ?? assert.fail();
      assert.ok(y + height <= tallPhone.viewport.height);
    }
    await daily(demo, "Queens").tap();
    await demo.says(/^Today’s puzzle is/);
    await demo.shows(".standing .heading", /difficulty \d+$/);
    await demo.page.goBack();
    await classic.tap();
    await demo.says(/^Place 8 queens/);
  },
  tallPhone,
);

scenario("a solved board gives way to the new puzzles, at midnight and on a later visit", async (demo) => {
  await setDay(demo, 14);
  await demo.open(`#/play?${REGIONS}&daily=20260314`);
  await demo.click(ANSWER);
  await demo.page.reload();
  await demo.says(/^Solved/);
  await setDay(demo, 15);
  await demo.shows(".today .heading", /15 Mar 2026/);
  await demo.leave();
  await demo.open("#/play");
  await demo.shows(".today .daily:first-child", /^Queensdaily:New 1/);
});

scenario("midnight leaves a game in progress alone, and points to the new puzzles", async (demo) => {
  await setDay(demo, 14);
  await demo.open(`#/play?${REGIONS}&daily=20260314`);
  await demo.click("d6");
  await setDay(demo, 15);
  await demo.link("Today’s puzzles are ready").click();
  await demo.button("Daily, 14 Mar 2026 Queens, 6 × 6 5 left").click();
  await demo.hasQueens("d6");
});

scenario("a begun daily stays the same puzzle, whatever another version makes for that day", async (demo) => {
  await setDay(demo, 14);
  await demo.open(`#/play?${REGIONS}&daily=20260314`);
  await demo.click("d6");
  await demo.open("#/play?n=4&regions=AABABBBBCCCCDDDD&daily=20260314");
  await demo.says(/^This is not the daily puzzle that you began/);
  await demo.click("b4");
  await demo.leave();
  await demo.open("");
  await daily(demo, "Queens").click();
  await demo.hasQueens("d6");
});

scenario("an exported file brings games, streaks and drafts back, beside what is there", async (demo) => {
  await demo.page.addInitScript("navigator.storage.persist = async () => (window.isPersistent = true)");
  await setDay(demo, 14);
  await demo.open(`#/play?${REGIONS}&daily=20260314`);
  await demo.click(ANSWER);
  await eventually(() => demo.page.evaluate("window.isPersistent"), true);
  await demo.open("#/edit");
  await demo.click("a1");
  await demo.link("Today").click();
  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.button("Export").click()]);
  const file = readFileSync(await download.path());

  await demo.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await demo.leave();
  await demo.open();
  await demo.click("h8");
  await demo.link("Today").click();
  /** @param {Buffer} buffer */
  const choose = (buffer) => demo.page.getByLabel("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
  await choose(file.subarray(0, -9));
  await demo.says("That file was not imported: it was cut short.");
  await choose(file);
  await demo.says(/^Merged 1 game, 1 draft/);
  await demo.shows(".today .daily:first-child", /^Queensdaily:Solved 1/);
  await demo.button("Free play 8 × 8 7 left").waitFor();
  await demo.page.getByRole("link", { name: "Editor" }).click();
  await demo.says(/63 squares/);
});

scenario("another view loads on demand, and keeps the focus and Play's game", async (demo) => {
  await demo.open("#/play?v=2&n=6&puzzle=medium&given=b6&blocked=f1&queens=d5d2&end");
  await demo.link("Watch").press("Enter");
  await demo.says(/^Start/);
  await eventually(() => demo.page.evaluate(() => document.activeElement?.textContent), "Watch");
  await demo.button("Play’s position").click();
  await eventually(() => demo.page.url(), /n=6&given=b6&blocked=f1&queens=d5d2/);
  await demo.link("Play").click();
  await demo.hasQueens("b6 d5 d2");
});

scenario("a view that fails to load says so, and Play goes on", async (demo) => {
  await demo.page.route("**/full_page_bg.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "cut off" }));
  await demo.open();
  await demo.link("Solutions").click();
  await demo.shows("main", /could not load/);
  await demo.link("Play").click();
  await demo.click("a1");
  await demo.page.unrouteAll();
  await demo.link("Solutions").click();
  await demo.figure("Total", "92");
});
