import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { scenario } from "./scenario.js";

/** @param {import("./harness.js").Demo} demo */
const focused = ({ page }) =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

scenario("the first view is an empty 8×8 board, without the solver", async (demo) => {
  await demo.open();
  await eventually(() => demo.page.getByRole("grid").getByRole("row").count(), 8);
  assert.equal(await demo.page.getByRole("gridcell", { name: "empty, safe" }).count(), 64);
  await demo.figure("Queens left", "8");
  const loaded = await demo.page.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.equal(loaded.filter((name) => name.endsWith(".wasm")).length, 1);
  await demo.hasWorkers(0);
});

scenario("a whole game by keyboard alone", async (demo) => {
  await demo.open();
  await demo.press("Tab Tab Tab Tab Tab Tab ArrowUp ArrowLeft");
  assert.equal(await focused(demo), "a8, empty, safe");
  await demo.press("Control+End ArrowDown ArrowRight");
  assert.equal(await focused(demo), "h1, empty, safe");
  await demo.press("Enter Control+Home Space");
  await demo.says(/^Conflict: the queen on a8 attacks h1/);
  await demo.press("End PageDown Enter Control+Home");
  await demo.hasQueens("a8");
  for (const col of [4, 7, 5, 2, 6, 1, 3]) {
    await demo.press(`ArrowDown Home ${"ArrowRight ".repeat(col)}Enter`);
  }
  await demo.says(/^Solved/);
  await demo.press("Tab");
  assert.equal(await focused(demo), "Undo", "the board is one tab stop");
  await demo.press("Enter");
  await demo.says("Undone. 1 queen left to place.");
  await demo.press("Shift+Tab x");
  await eventually(() => focused(demo), "d1, crossed out, safe");
  await demo.press("Control+z Space");
  await demo.says(/^Solved/);
});

scenario("keys that come faster than the page draws each land on the right square", async (demo) => {
  await demo.open();
  await demo.square("a8").evaluate((corner) => {
    corner.focus();
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowDown", "End", "Enter"]) {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await demo.hasQueens("c8 h7");
});

scenario(
  "a game by touch at 360 px",
  async (demo) => {
    await demo.open();
    for (let size = 8; size > 4; size--) await demo.button("Smaller").tap();
    await demo.button("Crosses").tap();
    await demo.square("a4").tap();
    await demo.says(/^Crossed out a4/);
    await demo.button("Queens").tap();
    for (const name of ["b4", "d3", "a2", "c1"]) await demo.square(name).tap();
    await demo.says(/^Solved/);
    await demo.square("c1").tap();
    await demo.figure("Queens left", "1");
  },
  phone,
);

scenario("conflicts are counted and drawn, and shading can be switched", async (demo) => {
  const drawing = (/** @type {string} */ name) => demo.page.locator(name).getAttribute("d");
  await demo.open();
  await demo.click("a8 c6 h7");
  await demo.figure("Invalid moves", "2");
  await eventually(() => demo.page.locator('use[href="#warning"]').count(), 2);
  assert.equal(await drawing(".attack"), "M50 50L250 250");
  assert.equal(await drawing(".attacked"), "");
  await demo.page.getByLabel("Shade attacked squares").check();
  await eventually(() => drawing(".attacked"), /^M100 0h/);
  await demo.click("c6");
  await demo.figure("Invalid moves", "0");
});

scenario("a reload keeps the game, its history and the theme", async (demo) => {
  const queen = () => demo.page.locator("#queen").innerHTML();
  await demo.open();
  const classic = await queen();
  await demo.button("Wood").click();
  await demo.click("a8 e7");
  await demo.square("h1").click({ button: "right" });
  await demo.button("Reset").click();
  await demo.says(/^Reset/);
  await demo.page.reload();
  await demo.button("Undo").click();
  await demo.hasQueens("a8 e7");
  assert.match((await demo.square("h1").getAttribute("aria-label")) ?? "", /crossed out/);
  assert.notEqual(await queen(), classic);
  await demo.button("Redo").click();
  await demo.hasQueens("");
});

scenario("a shared link opens its position, and spares the saved game", async (demo) => {
  await demo.open();
  await demo.click("b2 g4");
  await demo.hasQueens("g4 b2");
  const link = await demo.share();
  assert.equal(link, "#/play?v=2&n=8&queens=g4b2&end");
  await demo.click("b2 g4 d5");
  await demo.hasQueens("d5");
  const saved = await demo.saved();

  await demo.open(link);
  await demo.hasQueens("g4 b2");
  assert.equal(await demo.saved(), saved);
  await demo.page.goBack();
  await demo.hasQueens("d5");
  await demo.page.goForward();
  await demo.hasQueens("g4 b2");
  await demo.click("a8");
  await eventually(() => demo.page.url(), /#\/play$/);
  await demo.page.reload();
  await demo.hasQueens("a8 g4 b2");
  await demo.press("Control+z Control+z");
  await demo.hasQueens("d5");
});

scenario("hints lead through the daily puzzle, whose given queens stay", async (demo) => {
  await demo.page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await demo.open();
  await demo.button("Daily puzzle").click();
  await demo.shows(".standing h2", "Daily puzzle, 14 Mar 2026");
  await demo.square("j10").waitFor();
  const given = await demo.queens();
  await demo.click(given.split(" ")[0]);
  await demo.says(/is given, and cannot be moved/);
  for (let left = 10 - given.split(" ").length; left > 0; left--) {
    await demo.figure("Queens left", String(left));
    await demo.button("Hint").click();
    await demo.says(/^\w+ must hold a queen: it is the last free square/);
    await demo.click((await demo.page.getByRole("status").innerText()).split(" ")[0]);
  }
  await demo.says(/^Solved/);
  for (const level of ["Easy", "Medium", "Hard"]) {
    await demo.button(level).click();
    await demo.shows(".standing h2", `${level} puzzle`);
  }
});

scenario("a shown solution keeps the player's queens, or says that it cannot", async (demo) => {
  await demo.open("#/play?v=1&n=8&queens=a8e7");
  await demo.button("Show a solution").click();
  await demo.says(/keeps your 2 queens. Solved/);
  await demo.hasQueens("a8 e7 h6 f5 c4 g3 b2 d1");
  await demo.open("#/play?v=1&n=4&queens=a4d3");
  await demo.button("Show a solution").click();
  await demo.says(/^No solution keeps all your queens.*without a4/);
  await demo.hasQueens("b4 d3 a2 c1");
});
