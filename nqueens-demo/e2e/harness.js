// Opens the site that NQUEENS_SITE names in the browser that NQUEENS_BROWSER names.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @import { Locator, Page } from "playwright-core" */

export const site = process.env.NQUEENS_SITE ?? assert.fail("run this through `cargo xtask`");
export const desktop = { viewport: { width: 1280, height: 800 } };
export const tallPhone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Long, because it only decides how soon a failure is reported. */
const PATIENCE_MS = 60_000;

export const launch = () => chromium.launch({ executablePath: process.env.NQUEENS_BROWSER });

/**
 * Waits until `read` gives the expected value, or text that matches it.
 * @param {() => unknown} read
 * @param {unknown} expected
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(String(actual), expected);
      else assert.deepEqual(actual, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

/** The site, as its user sees it. */
export class Demo {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  async open(hash = "#/play") {
    await this.page.goto(site + hash);
    await this.page.locator("main .card").first().waitFor();
  }

  /** Goes to another page. From about:blank, a late request for the site's icon would be an error. */
  async leave() {
    const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
    await this.page.route(`${site}elsewhere`, (route) => route.fulfill(blank), { times: 1 });
    await this.page.goto(`${site}elsewhere`);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string} name */
  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** @param {string} name A square, such as "a1". */
  square(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** @param {string} names Squares, with spaces between. */
  async click(names) {
    for (const name of names.split(" ")) await this.square(name).click();
  }

  /** @param {string} keys Keys, with spaces between. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  async enter(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.press("Enter");
  }

  /**
   * @param {Locator | string} where
   * @param {RegExp | string} text
   */
  shows(where, text) {
    const locator = typeof where === "string" ? this.page.locator(where) : where;
    return eventually(() => locator.textContent(), text);
  }

  /** @param {RegExp | string} text */
  says(text) {
    return this.shows(this.page.getByRole("status"), text);
  }

  /** @param {RegExp | string} text */
  warns(text) {
    return this.shows(this.page.getByRole("alert"), text);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  figure(name, value) {
    return this.shows(`dt:text-is("${name}") + dd`, value);
  }

  /** The squares that hold queens, in reading order, with spaces between. */
  queens() {
    return this.page.locator('[role=gridcell][aria-label*="queen,"]').evaluateAll((cells) =>
      cells.map((cell) => cell.ariaLabel?.split(",")[0]).join(" "),
    );
  }

  /** @param {string} names */
  hasQueens(names) {
    return eventually(() => this.queens(), names);
  }

  /** @param {number} count */
  hasWorkers(count) {
    return eventually(() => this.page.workers().length, count);
  }

  async share() {
    await this.button("Share").click();
    return (await this.page.locator(".shared input").inputValue()).replace(site, "");
  }

  saved(key = "nqueens.game") {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }
}
