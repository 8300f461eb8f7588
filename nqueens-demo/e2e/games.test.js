// No game is lost; and the daily puzzles.
import assert from "node:assert/strict";
import { Demo, eventually, tallPhone } from "./harness.js";
import { ANSWER, REGIONS, daily, solveByHints, tapAt } from "./player.js";
import { scenario } from "./scenario.js";

/**
 * @param {Demo} demo
 * @param {string} name
 */
const recent = ({ page }, name) => page.locator(".recent").getByRole("button", { name });

scenario("each tab returns to its own game, and the other's is in the list", async (demo) => {
  const other = new Demo(await demo.page.context().newPage());
  await demo.open();
  await demo.click("a1");
  await other.open("#/play?v=1&n=6&queens=b6&utm_source=x.");
  await other.click("d5");
  await demo.click("c2");
  await demo.page.reload();
  await other.page.reload();
  await demo.hasQueens("c2 a1");
  await other.hasQueens("b6 d5");
  await other.button("Undo").click();
  await other.hasQueens("b6");
  await recent(demo, "6 × 6 5 left").click();
  await demo.button("Redo").click();
  await demo.hasQueens("b6 d5");
});

scenario("a link to one's own position, in a second tab, is a second game", async (demo) => {
  const other = new Demo(await demo.page.context().newPage());
  await demo.open();
  await demo.click("a1");
  await other.open(await demo.share());
  await other.click("c2");
  await demo.click("e3");
  await other.page.reload();
  await demo.page.reload();
  await other.hasQueens("c2 a1");
  await demo.hasQueens("e3 a1");
});

scenario("a shared link is a game of its own, and Back leaves it", async (demo) => {
  await demo.open();
  await demo.click("b2 g4");
  await demo.hasQueens("g4 b2");
  const link = await demo.share();
  assert.equal(link, "#/play?v=2&n=8&queens=g4b2&end");
  await demo.click("b2 g4 d5");
  await demo.hasQueens("d5");
  assert.equal(await demo.page.locator(".shared input").count(), 0, "a stale link is not left in view");

  await demo.open(link.slice(0, -6));
  await demo.warns(/cut short/);
  await demo.hasQueens("d5");
  await demo.open(`${link}.`);
  await demo.hasQueens("g4 b2");
  await demo.page.goBack();
  await demo.hasQueens("d5");
  await demo.page.goForward();
  await demo.click("a8");
  await demo.hasQueens("a8 g4 b2");
  await recent(demo, "7 left").click();
  await demo.hasQueens("d5");
});

scenario("Daily and Size leave a puzzle in progress as it is", async (demo) => {
  await demo.page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await demo.open();
  await daily(demo, "Queens").click();
  await demo.says(/^Today’s puzzle/);
  await demo.click("a1");
  await daily(demo, "Queens").click();
  await demo.says(/^Daily.*7 queens left/);
  await demo.button("Larger").click();
  await eventually(() => demo.page.getByLabel("Size", { exact: true }).inputValue(), "9");
  await demo.hasQueens("a1");
  await demo.button("Easy").click();
  await demo.shows(".standing .heading", /^Easy puzzleQueens, 9 × 9/);
  await daily(demo, "Queens").click();
  await demo.hasQueens("a1");
});

scenario("solved dailies make a streak, and a result that spoils nothing", async (demo) => {
  await demo.page.clock.setFixedTime(new Date(2026, 2, 1, 12));
  await demo.open(`#/play?${REGIONS}&daily=20260228`);
  await demo.click(ANSWER);
  await demo.says(/^Solved in \d+:\d\d with no hints!$/);
  await daily(demo, "Queens").click();
  await demo.says(/^Today’s puzzle/);
  await solveByHints(demo);
  await demo.page.reload();
  await demo.button("Queens daily: Solved 2 day streak").waitFor();
  await demo.button("Share result").click();
  const result = await demo.page.locator(".result input").inputValue();
  assert.match(result, /1 Mar 2026.*Solved in \d+:\d\d with \d+ hints · 2 days in a row http/);
  assert.match(result, /daily=20260301&stars=1&regions=[A-I]{81}&end$/);

  await demo.shows(".streak p", "2-day streak Best: 2");
  const week = await demo.page.locator(".streak li").evaluateAll((days) => days.map((day) => day.ariaLabel));
  assert.deepEqual(week.slice(4), ["Fri: not solved", "Sat: solved", "Sun: solved"]);
  await demo.button("Next puzzle").click();
  await demo.shows(".standing .heading", /^Medium puzzleQueens, 9 × 9/);

  await demo.page.clock.setFixedTime(new Date(2026, 2, 3, 12));
  await demo.button("Queens daily: New").waitFor();
});

scenario("the timer pauses with the tab, lasts through a reload, and can be hidden", async (demo) => {
  // A clock that moves only when it is told to.
  await demo.page.addInitScript("window.elapsed = 0; performance.now = () => window.elapsed");
  const pass = (/** @type {number} */ seconds) => demo.page.evaluate(`window.elapsed += ${1000 * seconds}`);
  const hide = (/** @type {boolean} */ value) =>
    demo.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await demo.open(`#/play?${REGIONS}`);
  await pass(61);
  await demo.figure("Time", "1:01");
  await hide(true);
  await pass(600);
  await hide(false);
  await pass(4);
  await demo.figure("Time", "1:05");
  await demo.page.reload();
  await demo.figure("Time", "1:05");
  await demo.page.getByLabel("Show the timer").uncheck();
  await demo.page.getByText("1:05").waitFor({ state: "detached" });
  await pass(5);
  await demo.click(ANSWER);
  await demo.says("Solved with no hints!");
  await pass(30);
  await demo.page.getByLabel("Show the timer").check();
  await demo.figure("Time", "1:10");
});

scenario("a daily's solution is shown only on a second button, and earns no streak", async (demo) => {
  await demo.open();
  await daily(demo, "Star Battle").click();
  await demo.says(/^Today’s puzzle.*Put 2 queens in each row/);
  await demo.button("Show a solution").dblclick();
  await demo.says(/does not count for your streak/);
  await demo.hasQueens("");
  await demo.button("Show it").click();
  await demo.button("Star Battle daily: Solution shown").waitFor();
  const last = (await demo.queens()).split(" ")[0];
  await demo.click(`${last} ${last}`);
  await demo.says(/^Solved! Each row/);
  assert.equal(await demo.saved("nqueens.dailies"), null);
});

scenario("the list of games is short, and puzzles only glanced at do not crowd it", async (demo) => {
  const listed = () => demo.page.locator(".recent li").count();
  await demo.open();
  await demo.click("a1");
  for (const level of ["Easy", "Medium", "Easy", "Medium", "Easy", "Medium"]) {
    await demo.button(level).click();
    await demo.shows(".standing h2", `${level} puzzle`);
  }
  await eventually(listed, 2);
  await demo.button("Show all").click();
  await eventually(listed, 6);
  await recent(demo, "Free play").click();
  await demo.hasQueens("a1");
  await eventually(listed, 1);
});

scenario("two windows on one game keep one time", async (demo) => {
  const other = new Demo(await demo.page.context().newPage());
  await demo.page.context().addInitScript("window.elapsed = 0; performance.now = () => window.elapsed");
  await demo.open(`#/play?${REGIONS}`);
  await demo.click("d6");
  await other.open();
  for (const one of [demo, other]) await one.page.evaluate("window.elapsed += 30000");
  await demo.click("a5");
  await other.hasQueens("d6 a5");
  await other.click("e4");
  await demo.hasQueens("d6 a5 e4");
  for (const one of [demo, other]) await one.figure("Time", "0:30");
});

scenario("a daily begun from a shared position says that it earns no streak, also in its result", async (demo) => {
  await demo.open(`?utm_source=x#/play?${REGIONS}&daily=20260228&queens=d6a5e4c3f2`);
  await demo.says(/does not count for your streak/);
  await demo.click("b1");
  await demo.says(/^Solved.*does not count for your streak/);
  await demo.button("Share result").click();
  const result = await demo.page.locator(".result input").inputValue();
  assert.match(result, /from a shared position http[^?]+#\/play/);
});

scenario("the same hint counts once, even after a reload", async (demo) => {
  await demo.open(`#/play?${REGIONS}&queens=d6a5e4c3f2`);
  for (let round = 0; round < 2; round++) {
    await demo.page.reload();
    await demo.button("Hint").click();
    await demo.button("Apply").waitFor();
  }
  await demo.button("Apply").click();
  await demo.says(/with 1 hint!$/);
});

scenario("the focus goes to the board with another game, and back to Share with its link", async (demo) => {
  const focused = () => demo.page.evaluate(() => document.activeElement?.role ?? document.activeElement?.textContent);
  await demo.open(`#/play?${REGIONS}`);
  await demo.click(ANSWER);
  await demo.button("Next puzzle").press("Enter");
  await demo.says(/^New medium/);
  await eventually(focused, "gridcell");
  await recent(demo, "Solved").press("Enter");
  await demo.hasQueens(ANSWER);
  await eventually(focused, "gridcell");
  await demo.share();
  await demo.button("Hide the link").press("Enter");
  await eventually(focused, "Share");
});

scenario(
  "the second tap of a double tap presses nothing that the first one brought under the finger",
  async (demo) => {
    await demo.open(`#/play?${REGIONS}`);
    await demo.square("a1").tap();
    await demo.button("Easy").tap();
    await demo.says(/^New easy/);
    // Where a real second tap lands depends on the screen, so each control in turn is put there.
    for (const [name, news] of [["Puzzle", /^Puzzle\./], ["Easy puzzle", /^Easy puzzle\./]]) {
      const entry = recent(demo, String(name));
      await entry.scrollIntoViewIfNeeded();
      const { x, y, height } = (await entry.boundingBox()) ?? assert.fail();
      const second = name === "Puzzle" ? demo.button("Show a solution") : demo.square("b2");
      await demo.page.waitForTimeout(700);
      const timestamp = Date.now() / 1000;
      await tapAt(demo, { x: x + 20, y: y + height / 2 }, timestamp);
      await demo.says(news);
      await second.evaluate((one, style) => one.setAttribute("style", style), `position:fixed;z-index:9;left:${x}px;top:${y}px;width:60px;height:${height}px`);
      await tapAt(demo, { x: x + 20, y: y + height / 2 }, timestamp + 0.2);
      // A busy browser may deliver that tap late, so a new one waits well past a double tap's time.
      await demo.page.waitForTimeout(2000);
      await demo.says(news);
      await second.tap();
      await demo.says(/^(See the answer|Crossed out b2)/);
      await second.evaluate((one) => one.removeAttribute("style"));
    }
  },
  tallPhone,
);
