// What the tests of Play and of the editor do, beyond what every view's tests do.
import assert from "node:assert/strict";

/** @import { Demo } from "./harness.js" */

export const REGIONS = "n=6&stars=1&regions=AABBCCADBCCCDDEECFDDEEFFDDDDFFDDDFFF";
export const ANSWER = "d6 a5 e4 c3 f2 b1";

/**
 * @param {Demo} demo
 * @param {string} game
 */
export const daily = ({ page }, game) => page.getByRole("button", { name: `${game} daily` });

/**
 * The crossed-out squares, in reading order, with spaces between.
 * @param {Demo} demo
 */
export const crosses = ({ page }) =>
  page
    .locator('[role=gridcell][aria-label*="crossed out"]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.split(",")[0]).join(" "));

/**
 * Drags the mouse through squares, in one jump from each to the next.
 * @param {Demo} demo
 * @param {string} names
 */
export async function drag(demo, names) {
  const [first, ...rest] = names.split(" ");
  await demo.square(first).hover();
  await demo.page.mouse.down();
  for (const name of rest) await demo.square(name).hover();
  await demo.page.mouse.up();
}

/** @param {Demo} demo */
export async function solveByHints(demo) {
  while (!(await demo.page.getByRole("status").innerText()).startsWith("Solved")) {
    await demo.press("h");
    await demo.button("Apply").waitFor();
    await demo.press("a");
    await demo.button("Apply").waitFor({ state: "detached" });
  }
}

/**
 * Holds a finger on a square until the page says `news`, as on iOS, which sends no context menu.
 * @param {Demo} demo
 * @param {string} name
 * @param {RegExp} news
 * @param {string} end The square at which the finger is lifted.
 */
export async function longPress(demo, name, news, end = name) {
  const screen = await demo.page.context().newCDPSession(demo.page);
  /** @type {(type: "touchStart" | "touchMove", name: string) => Promise<unknown>} */
  const touch = async (type, name) => {
    const { x, y, width } = (await demo.square(name).boundingBox()) ?? assert.fail(name);
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  };
  await demo.page.evaluate(() => addEventListener("contextmenu", (event) => event.stopPropagation(), true));
  await touch("touchStart", name);
  await demo.says(news);
  await touch("touchMove", end);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Taps at a time that the test chooses, in seconds, so that a slow machine does not change it.
 * @param {Demo} demo
 * @param {{ x: number, y: number }} point
 * @param {number} timestamp
 */
export async function tapAt({ page }, point, timestamp) {
  const screen = await page.context().newCDPSession(page);
  await Promise.all([
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp }),
    screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 }),
  ]);
}

/**
 * Flicks a finger through squares, fast enough for a fling.
 * @param {Demo} demo
 * @param {string} names
 */
export async function flick(demo, names) {
  const screen = await demo.page.context().newCDPSession(demo.page);
  const boxes = await Promise.all(names.split(" ").map((name) => demo.square(name).boundingBox()));
  const points = boxes.map((box) => (box ? [{ x: box.x + box.width / 2, y: box.y + box.width / 2 }] : assert.fail(names)));
  const start = Date.now() / 1000;
  // Sent together, so that a slow machine does not make a long press of it.
  await Promise.all(
    [...points, []].map((touchPoints, index) => {
      const type = index === 0 ? "touchStart" : index < points.length ? "touchMove" : "touchEnd";
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index / 100 });
    }),
  );
}

/**
 * Whether the whole board is in view, and whether the whole message is.
 * @param {Demo} demo
 */
export const areInView = ({ page }) =>
  page
    .locator(".board, .status")
    .evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect()).map(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
    );
