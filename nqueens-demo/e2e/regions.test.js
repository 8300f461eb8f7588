// The region game.
import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { ANSWER, REGIONS, areInView, crosses, drag, flick, longPress, solveByHints } from "./player.js";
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
    await flick(demo, "f6 f5 f3");
    await eventually(() => crosses(demo), "f6 f5 f4 f3");

    const place = await demo.square("b1").boundingBox();
    await demo.button("Queen").tap();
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
  await demo.button("Star Battle").click();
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
  await demo.button("Show it").click();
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
  "a finger that rests and then drags goes on crossing, as one move",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}`);
    await longPress(demo, "a1", /^Crossed out a1/, "c1");
    await eventually(() => crosses(demo), "a1 b1 c1");
    await demo.button("Undo").tap();
    await eventually(() => crosses(demo), "");
  },
  phone,
);

scenario(
  "on a touch screen, taps go through cross, queen and clear, and the rules stay at hand",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}`);
    for (const news of [/^Crossed out c4/, /^Queen on c4/, /^Removed the queen from c4/]) {
      await demo.square("c4").tap();
      await demo.says(news);
    }
    await demo.page.getByText("How to play").tap();
    await demo.page.getByText(/^Put 1 queen in each row/).waitFor();
    await demo.button("Queen").tap();
    await demo.page.reload();
    await demo.square("c4").tap();
    await demo.hasQueens("c4");
  },
  phone,
);

scenario("a click on a square that a hint says to cross out crosses it", async (demo) => {
  await demo.open(`#/play?${REGIONS}`);
  await demo.press("h");
  await demo.says(/Cross out/);
  const named = (await demo.page.getByRole("status").innerText()).match(/\b[a-f][1-6]\b/g) ?? [];
  await demo.click(named.join(" "));
  await eventually(async () => (await crosses(demo)).split(" ").sort(), [...named].sort());
  await demo.hasQueens("");
});

scenario(
  "on a phone held sideways, a hinted square in the bottom row is in view",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}&queens=d6a5e4c3f2`);
    await demo.button("Hint").tap();
    await demo.says(/b1/);
    await eventually(() => areInView(demo), [true, true]);
  },
  { ...phone, viewport: { width: 844, height: 390 } },
);

scenario(
  "a large board zooms to squares that fit a finger, and a hint brings its square into view",
  async (demo) => {
    await demo.open("#/play?n=16&queens=o1p1");
    await demo.button("Zoom in").tap();
    await eventually(async () => ((await demo.square("a1").boundingBox())?.width ?? 0) > 36, true);
    await demo.button("Hint").tap();
    await demo.says(/^Take back the queen on [op]1/);
    await eventually(async () => ((await demo.square("p1").boundingBox())?.x ?? Infinity) < 340, true);
    await demo.square("p1").tap();
    await demo.hasQueens("o1");
  },
  phone,
);

scenario("Empty board, with Queens chosen, opens regions to paint", async (demo) => {
  await demo.open();
  await demo.button("Queens").click();
  await demo.button("Empty board").click();
  await demo.says(/^Paint 8 regions/);
});

scenario("Star Battle is made with more stars, at the sizes that they allow", async (demo) => {
  await demo.open();
  await demo.button("Star Battle").click();
  await demo.button("More stars").click();
  await demo.enter("Size", "14");
  await demo.button("Easy").click();
  await demo.shows(".standing .heading", /^Easy puzzleStar Battle, 3 stars, 14 × 14 · difficulty \d+$/);
  await demo.figure("Queens left", "42");
  await demo.press("h");
  await demo.button("Apply").waitFor();
});
