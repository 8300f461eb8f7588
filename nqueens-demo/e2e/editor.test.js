import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { REGIONS, areInView, drag, flick, longPress, solveByHints } from "./player.js";
import { scenario } from "./scenario.js";

/**
 * @param {import("./harness.js").Demo} demo
 * @param {string} text
 */
async function paste(demo, text) {
  await demo.page.getByLabel("Paste a board").fill(text);
  await demo.button("Read it").click();
}

scenario("the editor judges regions as they are painted, and makes a link", async (demo) => {
  await demo.open();
  await demo.link("Editor").click();
  await demo.says(/^Paint 8 regions/);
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
  await demo.says(/^c4: region B. One answer. Grade: easy/);
  const link = await demo.share();
  assert.equal(link, "#/play?v=2&n=4&puzzle=easy&painted=1&stars=1&regions=AABABBBBCCCCDDDD&end");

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

  await paste(demo, ".Q..\n<b>..\n....\n....");
  await demo.says(/^That could not be read/);
  await demo.page.locator(".status.bad").waitFor();
  assert.equal(await demo.square("b4").getAttribute("aria-label"), "b4, blocked");
  await paste(demo, ".Q...\n.....\n.....\n.....\n..Q..");
  await demo.says(/^Read a board: 5 × 5/);
  assert.equal(await demo.square("c1").getAttribute("aria-label"), "c1, given queen");
});

scenario("regions are read from letters, numbers, emoji, JSON and a puzz.link address", async (demo) => {
  const rows = (REGIONS.split("=").at(-1)?.match(/.{6}/g) ?? []).map((row) => [...row]);
  /** @param {string} labels */
  const relabelled = (labels) => rows.map((row) => row.map((letter) => [...labels]["ABCDEF".indexOf(letter)]));
  await demo.open("#/edit");
  for (const text of [
    rows.map((row) => row.join("")).join("\n"),
    relabelled("012345").map((row) => row.join(", ")).join("\r\n"),
    relabelled("🟥🟧🟨🟩🟦🟪").map((row) => row.join("")).join("\n"),
    JSON.stringify({ size: 6, colorRegions: rows }),
    "https://puzz.link/p?starbattle/6/6/1/asba24ab88o4",
  ]) {
    await paste(demo, text);
    await demo.says(/^Read a board: Queens, 6 × 6. One answer/);
    assert.match((await demo.link("Play it").getAttribute("href")) ?? "", new RegExp(`${REGIONS.slice(3)}&end$`), text);
    await demo.button("Clear").click();
    await demo.says(/^Cleared/);
  }
});

scenario(
  "on a phone, a paste is read at once, and brings the board and the verdict into view",
  async (demo) => {
    await demo.open("#/edit");
    await demo.page.evaluate(() => navigator.clipboard.writeText(".Q..\n....\n....\n...."));
    await demo.page.getByLabel("Paste a board").press("Control+v");
    await demo.says(/^Read a board: 4 × 4. One answer/);
    await eventually(() => areInView(demo), [true, true]);
    await longPress(demo, "b4", /^b4: empty/);
  },
  { ...phone, permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("the editor works by keyboard, and a click after typing a size counts", async (demo) => {
  await demo.open("#/edit");
  await demo.page.getByLabel("Size", { exact: true }).fill("5");
  await demo.click("a1");
  await demo.says(/^a1: region A/);
  await demo.press("[ [ ArrowRight Enter");
  await demo.says(/^b1: region E/);
  await demo.press("x");
  await demo.says(/^b1: empty/);
  await demo.press("Control+z Control+z Control+y");
  await demo.says(/^Redone. b1: region E/);
});

scenario("a link's draft, even changed, leaves the player's own with its history", async (demo) => {
  await demo.open("#/edit");
  await demo.click("a1 b1");
  await demo.open("#/edit?n=4&given=b4");
  await demo.says(/One answer/);
  await demo.click("a1");
  await demo.page.reload();
  await demo.says(/No answer/);
  await demo.button("Draft Queens, 8 × 8 Unfinished").click();
  await demo.says(/62 squares/);
  await demo.button("Undo").click();
  await demo.says(/63 squares/);
});

scenario("another game or a smaller size loses no paint, even over a reload", async (demo) => {
  await demo.open(`#/edit?${REGIONS}`);
  await demo.page.getByLabel("Game").getByRole("button", { name: "Classic" }).click();
  await demo.page.reload();
  await demo.button("Queens").click();
  await demo.says(/One answer/);
  await demo.enter("Size", "4");
  await demo.says(/Not a puzzle yet/);
  await demo.page.reload();
  await demo.enter("Size", "6");
  await demo.says(/One answer/);
  assert.match(await demo.share(), new RegExp(REGIONS.slice(3)));
});

scenario("the paste box takes the site's links, and regions keep their look in Play", async (demo) => {
  const look = () =>
    demo.page.locator(".board .region, .board .letters").evaluateAll((all) => all.map((one) => one.outerHTML));
  await demo.open("#/edit");
  await paste(demo, "Try this: https://example.org/#/edit?v=2&n=4&stars=1&regions=DDADAAAACCCCBBBB&end.");
  await demo.says(/^Read a link: Queens, 4 × 4. One answer/);
  const painted = await look();
  await demo.link("Play it").click();
  await demo.click("a1");
  await demo.page.reload();
  await demo.hasQueens("a1");
  assert.deepEqual(await look(), painted);
});

scenario(
  "a tap straight after a quick stroke is not lost",
  async (demo) => {
    await demo.open("#/edit");
    await flick(demo, "a8 b8 d8 f8 h8");
    await demo.button("Region B").tap();
    await eventually(() => demo.button("Region B").getAttribute("aria-pressed"), "true");
    await demo.says(/56 squares/);
  },
  phone,
);

scenario("a hole is painted, judged, and takes no queen in Play", async (demo) => {
  await demo.open("#/edit?n=4&regions=AAAABBBBCCCCDDDD");
  await demo.says(/Several answers/);
  await demo.button("Hole").click();
  await demo.click("c4");
  await demo.says(/^c4: blocked. One answer/);
  await demo.link("Play it").click();
  await demo.says(/Hatched squares are holes/);
  await demo.click("c4");
  await demo.says("No queen may stand on c4.");
  await solveByHints(demo);
  await demo.hasQueens("b4 d3 a2 c1");
});
