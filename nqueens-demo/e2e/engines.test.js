// A short visit to each view, in the two engines that the other tests do not use.
import { test } from "node:test";
import { firefox, webkit } from "./engines.js";
import { eventually, site } from "./harness.js";

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(name, { timeout: 600_000 }, async (t) => {
    const engine = await start(t);
    /** @type {(selector: string, expected: RegExp) => Promise<void>} */
    const shows = (selector, expected) =>
      eventually(() => engine.evaluate(`document.querySelector(${JSON.stringify(selector)})?.textContent`), expected);
    /** @param {string} selector */
    const click = async (selector) => {
      await eventually(() => engine.evaluate(`!!document.querySelector(${JSON.stringify(selector)})`), true);
      await engine.click(selector);
    };
    /** @param {string} name */
    const square = (name) => `[role=gridcell][aria-label^="${name},"]`;

    await t.test("Play takes moves and knows a win", async () => {
      await engine.open(`${site}#/play?n=4&queens=b4d3`);
      await click(square("a2"));
      await click(square("c1"));
      await shows(".frame.solved", /abcd/);
    });

    await t.test("the editor judges regions, and Play takes them", async () => {
      await engine.evaluate("location.hash = '#/edit?n=4&regions=AABABBBBCCCCDDDD'");
      await shows("[role=status]", /One answer/);
      await click('main a[href*="regions="]');
      await shows("main", /Queens left/);
      for (const name of ["b4", "d3", "a2", "c1"]) await click(square(name));
      await shows("[role=status]", /^Solved/);
    });

    await t.test("Solutions counts, narrows and opens", async () => {
      await click('nav a[href^="#/solutions"]');
      await shows(".counts", /Total92Unique12/);
      await shows(square("d8"), /^18$/);
      await click(square("d8"));
      await shows(".counts", /With your queens18/);
      await click('[aria-label^="Solution 2:"]');
      await shows("dialog[open] h2", /^Solution 2 for size 8 with a queen on d8$/);
      await click('[aria-label="Close"]');
      await eventually(() => engine.evaluate("document.querySelector('dialog').open"), false);
      await engine.evaluate("location.hash = '#/solutions?n=13'");
      await shows(".counts", /Total73,712Unique9,233/);
    });

    await t.test("Watch steps through a search", async () => {
      await engine.evaluate("location.hash = '#/watch?n=8&step=60'");
      await shows("main", /Step 60 of 1/);
      await click('[aria-label="Step forwards"]');
      await shows("main", /Step 61 of 1/);
    });

    await t.test("the site is stored for use offline", async () => {
      await eventually(() => engine.evaluate("!!navigator.serviceWorker.controller"), true);
    });
  });
}
