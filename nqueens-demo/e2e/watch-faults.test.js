import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/** @param {Demo} demo */
async function step({ page }) {
  const place = await page.locator(".place").textContent();
  return Number(place?.match(/^Step ([\d,]+)/)?.[1].replaceAll(",", ""));
}

for (const way of ["its tab", "Back"]) {
  scenario(`Watch, left while it plays, comes back by ${way} at the same step`, async (demo) => {
    await demo.open("#/watch?n=10");
    await demo.says(/^Start/);
    await demo.press("= = Space");
    await eventually(async () => (await step(demo)) > 30, true);
    const left = await step(demo);
    await demo.link("Solutions").click();
    await demo.page.locator(".watch").waitFor({ state: "detached" });
    await (way === "Back" ? demo.page.goBack() : demo.link("Watch").click());
    await demo.shows(".place", /^Step/);
    assert.ok((await step(demo)) >= left);
  });
}

scenario("Space and the arrows work straight after a number is typed", async (demo) => {
  await demo.open("#/watch");
  for (const [keys, steps] of [["6 Enter", "1,050"], ["5", "283"]]) {
    await demo.page.getByLabel("Size", { exact: true }).selectText();
    await demo.press(keys);
    await demo.shows(".place", `Step 0 of ${steps}`);
    await demo.press("ArrowRight ArrowRight ArrowLeft");
    await demo.shows(".place", `Step 1 of ${steps}`);
    await demo.press("Space");
    await eventually(async () => (await step(demo)) > 1, true);
  }
  // 4 might yet become 40, so here it is Space that ends the number.
  await demo.button("Evolution").click();
  await demo.says(/^Start with generation 0/);
  await demo.page.getByRole("textbox", { name: "Population" }).selectText();
  await demo.press("4");
  // A busy page puts off its drawing to a timer, which no typist could outrun.
  await demo.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await demo.press("Space");
  await eventually(() => demo.page.url(), /population=4&.*(generation|step)=[1-9]/);
});

scenario("the solver's load error goes once it has loaded", async (demo) => {
  await demo.page.context().route("**/worker_bg.wasm*", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "cut off" }),
  );
  await demo.open("#/watch");
  await demo.warns(/solver could not run/);
  await demo.page.context().unrouteAll();
  await demo.button("Step forwards").click();
  await demo.says(/^Place a queen on a8/);
  await demo.page.getByRole("alert").waitFor({ state: "detached" });
}, { serviceWorkers: "block" });

scenario("End, pressed while the run loads, goes to its last step", async (demo) => {
  let load = () => {};
  const mayLoad = new Promise((resolve) => (load = () => resolve(null)));
  await demo.page.context().route("**/worker_bg.wasm*", (route) => mayLoad.then(() => route.continue()));
  await demo.open("#/watch?n=6");
  await demo.press("End ArrowLeft");
  await eventually(() => demo.page.url(), /step=last/);
  await demo.shows(".place", "Loading…");
  load();
  await demo.says(/^Finished/);
  await eventually(() => demo.page.url(), /step=1050&/);
  assert.equal(await demo.page.getByRole("alert").count(), 0);
}, { serviceWorkers: "block" });

scenario("the message of Share stays while the search plays", async (demo) => {
  await demo.open("#/watch?n=10");
  await demo.says(/^Start/);
  await demo.press("= = Space");
  const link = await demo.share();
  const shared = await step(demo);
  await eventually(async () => (await step(demo)) > shared + 10, true);
  assert.ok((await demo.page.locator(".shared input").inputValue()).endsWith(link));
});

scenario("letter and digit shortcuts can be turned off, and stay off", async (demo) => {
  await demo.open("#/watch?n=6");
  const letters = demo.page.getByLabel("Letter and digit shortcuts");
  await letters.uncheck();
  await demo.page.reload();
  await demo.says(/^Start/);
  await demo.press("n 3 ] f ArrowRight");
  await demo.shows(".place", "Step 1 of 1,050");
  assert.equal(await demo.page.locator(".projector").count(), 0);
  await letters.check();
  await demo.press("n");
  await demo.says(/^Solved/);
});

scenario("a clicker works from a text field, and clears a notice that covers nothing", async (demo) => {
  await demo.open("#/watch?n=8&trace=9&step=5");
  await demo.warns(/./);
  await demo.press("f");
  await demo.page.locator(".projector").waitFor();
  const [notice, sentence] = await Promise.all([".notice", ".status"].map((one) => demo.page.locator(one).boundingBox()));
  assert.ok(notice && sentence && notice.y + notice.height <= sentence.y);
  await demo.press("PageDown");
  await demo.page.getByRole("alert").waitFor({ state: "detached" });
  await demo.press("f");
  await demo.page.getByLabel("Size", { exact: true }).click();
  await demo.press("PageDown");
  await demo.shows(".place", /^Step 7 of/);
});

scenario("what counts as a conflict is marked, and evolution's marks have a key", async (demo) => {
  await demo.open("#/watch?method=evolution&n=4&blocked=b4c4&population=2&generation=0&step=1");
  await demo.shows(".insight", /Dashed boards lost.*Grey: .*on a blocked square counts as a conflict/);
  await demo.press("Home");
  await demo.shows(".legend", /^Fitness is 6 − conflicts/);
  // The board's only two solutions each have a queen on a blocked square, and no other conflict.
  await demo.open("#/watch?method=evolution&n=4&blocked=b4c4&step=last");
  await demo.says(/^Gave up.* 1 conflict left/);
  await demo.page.locator('use[href="#warning"]').first().waitFor({ state: "attached" });
});
