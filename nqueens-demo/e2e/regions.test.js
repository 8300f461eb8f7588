// The region game, and the editor.
import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { ANSWER, REGIONS, crosses, drag, solveByHints } from "./player.js";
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

scenario("the editor judges regions as they are painted, and makes a link", async (demo) => {
  await demo.open();
  await demo.link("Editor").click();
  await demo.says(/64 squares with no region/);
  await demo.enter("Size", "4");
  for (const [index, region] of [..."ABCD"].entries()) {
    await demo.button(`Region ${region}`).click();
    await drag(demo, `a${4 - index} d${4 - index}`);
  }
  await demo.says(/Several answers/);
  await demo.button("Region B").click();
  await drag(demo, "b4 d4");
  await demo.says(/No answer/);
  await demo.press("Control+z");
  await demo.says(/^Undone. 3 squares changed. Several answers/);
  await demo.click("c4");
  await demo.says("c4: region B. One answer. Grade: easy.");
  const link = await demo.share();
  assert.equal(link, "#/play?v=2&n=4&puzzle=easy&stars=1&regions=AABABBBBCCCCDDDD&end");

  await eventually(() => demo.page.url(), /AABABBBB/);
  await demo.page.reload();
  await demo.link("Play it").click();
  await demo.click("b4 d3 a2 c1");
  await demo.says(/^Solved/);
  await demo.link("Editor").click();
  await demo.says(/One answer/);
});

scenario("the editor paints clues, and reads pasted boards", async (demo) => {
  await demo.open("#/edit?n=4");
  await demo.says(/Several answers/);
  await demo.button("Blocked square").click();
  await demo.click("b4");
  await demo.says(/^b4: blocked. One answer/);
  await demo.button("Given queen").click();
  await demo.click("a1");
  await demo.says(/^a1: given queen. No answer/);

  const paste = async (/** @type {string} */ text) => {
    await demo.page.getByLabel("Paste a board").fill(text);
    await demo.button("Read it").click();
  };
  await paste(".Q..\n<b>..\n....\n....");
  await demo.says(/^That could not be read/);
  assert.equal(await demo.square("b4").getAttribute("aria-label"), "b4, blocked");
  await paste(".Q...\n.....\n.....\n.....\n..Q..");
  await demo.says(/^Read a board: 5 × 5/);
  assert.equal(await demo.square("c1").getAttribute("aria-label"), "c1, given queen");
});
