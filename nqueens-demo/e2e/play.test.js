import assert from "node:assert/strict";
import { eventually, phone } from "./harness.js";
import { REGIONS, areInView, crosses, daily, solveByHints } from "./player.js";
import { scenario } from "./scenario.js";

/** @param {import("./harness.js").Demo} demo */
const focused = ({ page }) =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

scenario("Play opens an empty 8×8 board, without the solver or the other views", async (demo) => {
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
  await demo.press("Tab Tab Tab Tab Tab Tab Tab ArrowUp ArrowLeft");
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
  await demo.says("Undone. Removed the queen from d1. 1 queen left to place.");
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
    await demo.button("Cross").tap();
    await demo.square("a4").tap();
    await demo.says(/^Crossed out a4/);
    await demo.button("Queen").tap();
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

scenario("hints lead through the classic daily puzzle, whose given queens stay", async (demo) => {
  await demo.page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await demo.open();
  await daily(demo, "Classic").click();
  await demo.shows(".standing h2", "Daily, 14 Mar 2026");
  await demo.click((await demo.queens()).split(" ")[0]);
  await demo.says(/is given, and cannot be moved/);
  await solveByHints(demo);
  for (const level of ["Easy", "Medium", "Hard"]) {
    await demo.button(level).click();
    await demo.shows(".standing h2", `${level} puzzle`);
  }
});

scenario("H gives a hint wherever the focus is, with its squares lit", async (demo) => {
  await demo.open("#/play?n=4&given=b4");
  await demo.press("h");
  await demo.says(/d3.*row 3|row 3.*d3/i);
  const dimmed = (await demo.page.locator(".dimmed").getAttribute("d")) ?? "";
  assert.deepEqual([dimmed.split("M").length - 1, dimmed.includes(" 100h")], [12, false]);
  await demo.button("Apply").press("Enter");
  await demo.hasQueens("b4 d3");
  assert.equal(await focused(demo), "Hint");
  await demo.enter("Size", "5");
  await demo.press("H");
  await demo.button("Apply").waitFor();
  await demo.press("a");
  await demo.figure("Queens left", "1");
});

scenario("a hint that looks ahead folds its argument away", async (demo) => {
  await demo.open("#/play?n=6&given=b6");
  await demo.press("h");
  await demo.button("Apply").waitFor();
  for (const why = demo.page.locator(".status summary"); !(await why.isVisible()); ) {
    await demo.press("a");
    await demo.button("Apply").waitFor({ state: "detached" });
    await demo.press("h");
    await demo.button("Apply").waitFor();
  }
  await demo.says(/^Cross out \w+: a queen there would leave [^.]+ later\.$/);
  await demo.page.getByText("Why").click();
  await demo.page.getByText(/^Suppose a queen on/).waitFor();
});

scenario("undo and redo say what changed, and the same words are announced again", async (demo) => {
  await demo.open();
  await demo.click("a1");
  await demo.press("Control+z");
  await demo.says(/^Undone. Removed the queen from a1./);
  await demo.press("Control+y");
  await demo.says(/^Redone. Queen on a1./);
  await demo.press("Control+y");
  await demo.says("There is nothing to redo.");
  const said = await demo.page.locator("[role=status] p").elementHandle();
  await demo.press("Control+y");
  await eventually(() => said?.evaluate((words) => words.isConnected), false);
  await demo.says("There is nothing to redo.");
});

scenario("a click after typing a size counts", async (demo) => {
  await demo.open();
  await demo.page.getByLabel("Size", { exact: true }).fill("10");
  await demo.click("c3");
  await demo.hasQueens("c3");
  await demo.figure("Queens left", "9");
  // The error moves the buttons under it, but not before the click has arrived.
  await demo.page.getByLabel("Size", { exact: true }).fill("99");
  await demo.button("Easy").click();
  await demo.shows(".standing h2", "Easy puzzle");
});

scenario(
  "a long press draws one cross, whether or not the browser sends a context menu",
  async (demo) => {
    await demo.open();
    const finger = { pointerType: "touch", isPrimary: true, button: 0, buttons: 1 };
    for (const [name, afterwards] of Object.entries({ a1: [], b2: ["contextmenu"] })) {
      await demo.square(name).dispatchEvent("pointerdown", finger);
      await demo.says(new RegExp(`^Crossed out ${name}`));
      for (const event of [...afterwards, "pointerup", "click"]) {
        await demo.square(name).dispatchEvent(event, { ...finger, detail: 1 });
      }
    }
    await demo.square("h7").tap();
    await demo.hasQueens("h7");
    assert.equal(await crosses(demo), "b2 a1");
  },
  phone,
);

for (const [width, height] of [[320, 568], [568, 320]]) {
  scenario(
    `at ${width}×${height}, a new game and a hint bring the board and the message into view`,
    async (demo) => {
      await demo.open();
      await demo.button("Queens").tap();
      await demo.button("Medium").tap();
      await demo.says(/^New medium/);
      await eventually(() => areInView(demo), [true, true]);
      await demo.page.evaluate(() => scrollTo(0, 0));
      await demo.button("Hint").tap();
      await demo.button("Apply").waitFor();
      await eventually(() => areInView(demo), [true, true]);
    },
    { ...phone, viewport: { width, height } },
  );
}

scenario(
  "no view scrolls sideways at 320 px",
  async (demo) => {
    for (const view of ["today", `play?${REGIONS}&daily=20261228`, "play?n=16", "edit?n=26&stars=3", "solutions", "solutions?n=1000000", "watch"]) {
      await demo.open(`#/${view}`);
      await demo.page.reload();
      await demo.page.getByRole("status").first().waitFor();
      assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), 320, view);
    }
  },
  { ...phone, viewport: { width: 320, height: 568 } },
);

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
