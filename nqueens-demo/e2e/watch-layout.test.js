import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/** The fullest screens: the deepest tree, the longest sentences, and the largest population. */
const CROWDED = [
  "n=16&step=1999999",
  "method=min-conflicts&n=16&step=1",
  "method=annealing&n=4&given=a4&step=last",
  "method=evolution&n=16&population=50&generation=1&step=2",
  "method=evolution&n=16&population=50&generation=2&step=0",
];

/**
 * @param {Demo} demo
 * @param {string} query
 */
async function watch(demo, query) {
  const caption = () => demo.page.evaluate(() => document.querySelector("[role=status]")?.textContent ?? "");
  const before = await caption();
  await demo.open(`#/watch?${query}`);
  await eventually(async () => ![before, ""].includes(await caption()), true);
}

/**
 * The elements that are not wholly in the window, that their content spills out of, or whose type
 * is smaller than `pixels`.
 * @param {Demo} demo
 * @param {string} selector
 */
function misfits({ page }, selector, pixels = 0) {
  return page.locator(selector).evaluateAll((elements, pixels) => {
    if (elements.length === 0) return ["there is no such element"];
    const misfit = elements.filter((element) => {
      const { top, left, right, bottom, height } = element.getBoundingClientRect();
      const isInView = height > 0 && top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
      const spills = element.scrollWidth > element.clientWidth + 1;
      return !isInView || spills || parseFloat(getComputedStyle(element).fontSize) < pixels;
    });
    return misfit.map((element) => element.outerHTML.slice(0, 80));
  }, pixels);
}

for (const [width, height] of [[1280, 720], [1920, 1080]]) {
  scenario(`full screen at ${width}×${height} fits, in large type`, async (demo) => {
    const scale = height / 720;
    await demo.open("#/watch");
    await demo.says(/^Start/);
    await demo.button("Full screen").click();
    await eventually(() => demo.page.evaluate(() => document.fullscreenElement !== null), true);
    for (const query of CROWDED) {
      await watch(demo, query);
      const text = "[role=status], .code li, .figures :is(dt, dd), .place, .found, .legend li, .genomes td";
      assert.deepEqual(await misfits(demo, text, 22 * scale), [], query);
      const labels = ":is(.ranks, .files, .axis, .population) span:not(:empty), .genomes th";
      assert.deepEqual(await misfits(demo, labels, 16 * scale), [], query);
      assert.deepEqual(await misfits(demo, ".frame, .transport button, .insight > *"), [], query);
    }
    await demo.page.evaluate(() => document.exitFullscreen());
    await demo.page.locator(".projector").waitFor({ state: "detached" });
  }, { viewport: { width, height } });
}

for (const [width, height] of [[320, 568], [390, 844], [568, 320], [844, 390]]) {
  scenario(`a phone of ${width}×${height} shows the board with its buttons`, async (demo) => {
    await demo.page.addInitScript("delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen");
    for (const query of CROWDED) {
      await watch(demo, query);
      assert.deepEqual(await misfits(demo, ".frame, .transport button"), [], query);
      assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), width, query);
      const sides = await demo.page.locator(".watch button").evaluateAll((all) => all.flatMap((one) => [one.clientWidth, one.clientHeight]));
      assert.ok(Math.min(...sides) >= 44, query);
    }
    // With no full screen to be had, the projector's layout fills the page.
    await demo.button("Full screen").click();
    for (const query of CROWDED) {
      await watch(demo, query);
      const parts = ".projector, .frame, .transport button, .place, [role=status], .figures, .code";
      assert.deepEqual(await misfits(demo, parts), [], query);
    }
    await demo.button("Leave full screen").click();
    await demo.link("Solutions").waitFor();
  }, { viewport: { width, height }, hasTouch: true, isMobile: true });
}
