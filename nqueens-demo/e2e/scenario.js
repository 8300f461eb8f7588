// Declares tests that each get a fresh profile, and that all fail on a console error or on a
// request for anything but the site.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo, desktop, launch, site } from "./harness.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {(demo: Demo) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function scenario(name, body, options = desktop) {
  test(name, async () => {
    // A service worker would hide requests from these checks. offline.test.js covers it.
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(site)) faults.push(`requested ${request.url()}`);
    });
    try {
      await body(new Demo(await context.newPage()));
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}
