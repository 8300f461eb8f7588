// The weight of a first visit, for a test and for the benchmark.
import { gzipSync } from "node:zlib";

/** @import { Demo } from "./harness.js" */

export const FIRST_VIEW_LIMIT = 250;

/** @param {Demo} demo */
export async function firstViewKilobytes(demo) {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  demo.page.on("response", (response) => bodies.push(response.body()));
  await demo.open("");
  await demo.page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
