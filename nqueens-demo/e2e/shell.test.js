// What holds in every view.
import assert from "node:assert/strict";
import { FIRST_VIEW_LIMIT, firstViewKilobytes } from "./first-view.js";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/** @param {Demo} demo */
const size = ({ page }) => page.getByLabel("Size", { exact: true }).inputValue();

scenario(`the first view is under ${FIRST_VIEW_LIMIT} KB, gzipped`, async (demo) => {
  const kilobytes = await firstViewKilobytes(demo);
  assert.ok(kilobytes < FIRST_VIEW_LIMIT, `it is ${kilobytes} KB`);
});

scenario("each view is as it was left", async (demo) => {
  await demo.open("#/watch?n=6&method=local&seed=7&step=2");
  await demo.page.getByText("Step 2 of").first().waitFor();
  await demo.link("Solutions").click();
  await demo.figure("Total", "92");
  await demo.enter("Size", "9");
  await demo.button("Unique").click();
  await demo.button("Heat map").click();
  await demo.link("Play").click();
  await demo.button("Cross").click();

  await demo.link("Watch").click();
  await demo.page.getByText("Step 2 of").first().waitFor();
  assert.equal(await size(demo), "6");
  await demo.link("Solutions").click();
  await demo.shows(".gallery h3", "Unique solutions");
  assert.equal(await size(demo), "9");
  assert.equal(await demo.button("Heat map").getAttribute("aria-expanded"), "false");
  await demo.link("Play").click();
  await eventually(() => demo.button("Cross").getAttribute("aria-pressed"), "true");
});

for (const [hash, retry, ready] of [
  ["#/solutions?n=8", "Go on", ".scroller button"],
  ["#/solutions?n=99", "Another", "text=Found 99"],
  ["#/watch?n=8", "Larger", "text=/Step 0 of [\\d,]+/"],
]) {
  scenario(`the solver's load error goes once it loads: ${hash}`, async (demo) => {
    const errors = demo.page.getByText("The solver could not run");
    await demo.page.context().route("**/worker_bg.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body: "cut off" }),
    );
    await demo.open(hash);
    await errors.first().waitFor();
    await demo.hasWorkers(0);
    await demo.page.context().unrouteAll();
    await demo.button(retry).first().click();
    await demo.page.locator(ready).first().waitFor();
    await eventually(() => errors.count(), 0);
  });
}
