import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/** @param {Demo} demo */
const tiles = ({ page }) => page.locator(".scroller button");
/**
 * @param {Demo} demo
 * @param {string} number
 */
const tile = ({ page }, number) => page.locator(`[aria-label^="Solution ${number}:"]`);

scenario("counts are the published ones, and back and forward work", async (demo) => {
  await demo.open();
  await demo.link("Solutions").click();
  // OEIS A000170 and A002562.
  for (const [size, total, unique] of [
    ["8", "92", "12"],
    ["1", "1", "1"],
    ["13", "73,712", "9,233"],
    ["16", "14,772,512", "1,846,955"],
  ]) {
    await demo.enter("Size", size);
    await demo.figure("Total", total);
    await demo.figure("Unique", unique);
  }
  await demo.says(/simd128/);
  await demo.page.goBack();
  await demo.figure("Total", "73,712");
  assert.equal(await demo.page.getByLabel("Size", { exact: true }).inputValue(), "13");
  await demo.page.goForward();
  await demo.figure("Total", "14,772,512");
});

scenario("sizes 2 and 3 explain that there is no solution", async (demo) => {
  for (const size of [2, 3]) {
    await demo.open(`#/solutions?n=${size}`);
    await demo.shows(".none", new RegExp(`${size} board has no solution.*attack`));
    await demo.figure("Total", "0");
  }
});

scenario("Stop ends the worker, and so does leaving", async (demo) => {
  await demo.open("#/solutions?n=20");
  await tile(demo, "1").waitFor();
  await eventually(() => demo.page.getByRole("progressbar").getAttribute("value"), /^[1-9]/);
  await demo.hasWorkers(2);
  await demo.button("Stop").click();
  await demo.says(/^Stopped/);
  await demo.hasWorkers(1);
  await demo.button("Count again").click();
  await demo.hasWorkers(2);
  await demo.link("Play").click();
  await demo.hasWorkers(0);
});

scenario("the gallery is lazy, and reaches the last solution of size 14", async (demo) => {
  await demo.open("#/solutions?n=14");
  await demo.figure("Total", "365,596");
  await demo.page.locator(".scroller").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  // The mirror image of the first solution.
  await eventually(
    () => tile(demo, "365,596").getAttribute("aria-label"),
    "Solution 365,596: n14, l13, j12, h11, c10, e9, b8, k7, a6, f5, m4, i3, g2 and d1",
  );
  assert.ok((await tiles(demo).count()) < 80);
  await demo.enter("Go to", "200,000");
  await tile(demo, "200,000").click();
  await demo.shows("dialog h2", "A solution for size 14");
});

scenario("a far search in the gallery can be stopped", async (demo) => {
  await demo.open("#/solutions?n=20");
  await demo.button("Stop").click();
  await demo.enter("Go to", "4,000,000,000");
  await demo.button("Stop searching").click();
  await demo.hasWorkers(0);
  await demo.enter("Go to", "5");
  await tile(demo, "5").waitFor();
});

scenario("a solution shows its symmetries, saves as SVG and can be played", async (demo) => {
  await demo.open("#/solutions?n=6");
  await eventually(() => tiles(demo).count(), 4);
  await demo.button("Unique").click();
  await eventually(() => tiles(demo).count(), 1);
  await tile(demo, "1").click();
  await demo.shows("dialog .aside", /half turn.*family of 4/);
  assert.equal(await demo.page.locator("dialog li").count(), 8);
  await demo.press("Escape");
  await tile(demo, "1").and(demo.page.locator(":focus")).waitFor();
  await demo.press("Enter");

  const download = demo.page.waitForEvent("download");
  await demo.link("Save as SVG").click();
  assert.match(await readFile(await (await download).path(), "utf8"), /<svg[^]*<\/svg>/);
  await demo.link("Play from it").click();
  await demo.hasQueens("b6 d5 f4 a3 c2 e1");
  await demo.click("b6");
  await demo.figure("Queens left", "1");
});

scenario("a million queens are drawn, with zoom and pan", async (demo) => {
  const canvas = demo.page.locator("canvas");
  const inked = () =>
    canvas.evaluate((/** @type {HTMLCanvasElement} */ element) => {
      const pixels = element.getContext("2d")?.getImageData(0, 0, element.width, element.height);
      return pixels?.data.some((value, index) => index % 4 === 3 && value > 0);
    });
  await demo.open("#/solutions?n=1000000");
  await demo.says(/^Found 1,000,000 queens/);
  await eventually(inked, true);
  await demo.button("Zoom in").click();
  await demo.shows(".in-sight", "Rows 250,001–750,000, columns 250,001–750,000");
  await canvas.press("ArrowDown");
  await demo.shows(".in-sight", /^Rows 312,501–812,500/);
  await canvas.hover();
  await demo.page.mouse.down();
  await demo.page.mouse.move(0, 400);
  await demo.page.mouse.up();
  await demo.shows(".in-sight", /columns 500,001–1,000,000$/);
  await canvas.hover();
  await demo.page.mouse.wheel(0, 200);
  await demo.shows(".in-sight", /columns 100,001–1,000,000$/);
  await demo.enter("Go to row", "777");
  await demo.shows(".in-sight", /^Rows 771–782,/);
});
