// The region game.
import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { ANSWER, REGIONS, crosses, drag, longPress, solveByHints } from "./player.js";
import { scenario } from "./scenario.js";

/**
 * The number of pieces in a path.
 * @param {import("./harness.js").Demo} demo
 * @param {string} path
 */
const pieces = async ({ page }, path) => ((await page.locator(path).getAttribute("d")) ?? "").split("M").length - 1;

scenario("automatic crosses go with their queen, and can be turned off", async (demo) => {
  await demo.open(`#/play?${REGIONS}`);
  await demo.click("a6");
  // Its row, its column and b5.
  await eventually(() => pieces(demo, ".auto-crosses"), 11);
  await demo.click("a6");
  await eventually(() => pieces(demo, ".auto-crosses"), 0);
  await demo.click("a6 b5");
  await demo.says(/^Conflict: the queen on b5 touches a6/);
  await demo.page.getByLabel("Cross out squares for me").uncheck();
  await demo.page.reload();
  await demo.hasQueens("a6 b5");
  assert.equal(await pieces(demo, ".auto-crosses"), 0);
});

scenario("regions have walls, letters and patterns, and are named to a screen reader", async (demo) => {
  await demo.open("#/play?n=4&regions=AABBAABBCCDDCCDA");
  // The outline, a wall across each middle, and two around d1.
  assert.equal(await pieces(demo, ".walls"), 1 + 8 + 2);
  await demo.shows(".letters", "ABCDA");
  assert.equal(await demo.square("d1").getAttribute("aria-label"), "d1, empty, safe, region A");
  await demo.page.getByLabel("Patterns in the regions").check();
  await eventually(() => demo.page.locator(".patterns pattern").count(), 4);
});

scenario("a drag crosses out squares or rubs them out, as one move", async (demo) => {
  await demo.open(`#/play?${REGIONS}&queens=c1`);
  await drag(demo, "a1 e1 e2");
  await eventually(() => crosses(demo), "e2 a1 b1 d1 e1");
  await drag(demo, "b1 f1");
  await eventually(() => crosses(demo), "e2 a1");
  await demo.hasQueens("c1");
  await demo.press("Control+z Control+z");
  await eventually(() => crosses(demo), "");
});

scenario(
  "a finger drags crosses, and the winning tap presses nothing else",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}`);
    const screen = await demo.page.context().newCDPSession(demo.page);
    /** @type {["touchStart" | "touchMove", string][]} */
    const path = [["touchStart", "f6"], ["touchMove", "f5"], ["touchMove", "f3"]];
    // Sent together, so that a slow machine does not make a long press of it.
    const boxes = await Promise.all(path.map(([, name]) => demo.square(name).boundingBox()));
    const points = boxes.map((box) => [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }]);
    await Promise.all(path.map(([type], index) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: points[index] })));
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => crosses(demo), "f6 f5 f4 f3");

    const place = await demo.square("b1").boundingBox();
    for (const name of ANSWER.split(" ")) await demo.square(name).tap();
    await demo.says(/^Solved/);
    assert.deepEqual(await demo.square("b1").boundingBox(), place);
    const { y, height } = (await demo.button("Share result").boundingBox()) ?? assert.fail();
    assert.ok(y + height <= phone.viewport.height, "the result is in view");
  },
  phone,
);

scenario("hints finish a two-star puzzle", async (demo) => {
  await demo.open();
  await demo.button("Two stars").click();
  await demo.button("Easy").click();
  await demo.says(/Put 2 queens in each row/);
  await demo.figure("Queens left", "18");
  await solveByHints(demo);
});

scenario("a region game by keyboard, in which a crowded region is named and striped", async (demo) => {
  await demo.open(`#/play?${REGIONS}`);
  await demo.square("a1").focus();
  await demo.press("Enter ArrowUp ArrowUp ArrowRight Space");
  await demo.says(/^Conflict: the queen on b3 makes 2 in region D/);
  assert.equal(await pieces(demo, ".crowded"), 12);
  await demo.press("x");
  await demo.says("Crossed out b3. 5 queens left to place.");
  await demo.button("Show a solution").click();
  await demo.says(/^No solution keeps your queen on a1/);
  await demo.hasQueens(ANSWER);
});

scenario("each region has a colour of its own, which the next game replaces", async (demo) => {
  const colours = () =>
    demo.page.locator(".board .region").evaluateAll((all) => new Set(all.map((one) => one.getAttribute("fill"))).size);
  await demo.open(`#/play?${REGIONS}`);
  assert.equal(await colours(), 6);
  await demo.enter("Size", "14");
  await demo.button("Easy").click();
  await eventually(colours, 14);
});

scenario(
  "a finger that rests and then drags goes on crossing",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}`);
    await longPress(demo, "a1", /^Crossed out a1/, "c1");
    await eventually(() => crosses(demo), "a1 b1 c1");
  },
  phone,
);
