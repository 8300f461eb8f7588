import assert from "node:assert/strict";
import { eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @param {import("./harness.js").Demo} demo */
const board = ({ page }) => page.locator(".screen > [role=img]").getAttribute("aria-label");

scenario("a teacher runs backtracking from the keyboard", async (demo) => {
  await demo.open("#/watch");
  await demo.says(/^Start/);
  await demo.press("ArrowRight ArrowRight ArrowRight");
  await demo.says("Reject b7: the queen on a8 attacks it along a diagonal.");
  await demo.shows(".code [aria-current]", /reject it/);
  assert.equal(await demo.page.locator(".tree > svg .rejected").count(), 2);
  await demo.press("ArrowLeft");
  await demo.says("Reject a7: the queen on a8 attacks it along a column.");
  await demo.press("n");
  await demo.says("Solved! This is solution 1.");
  assert.equal(await board(demo), "Queens on a8, e7, h6, f5, c4, g3, b2 and d1");
  await demo.press("Home Space");
  await demo.shows(".place", /^Step [1-9]/);
  await demo.press("Space");
  await demo.button("Play").waitFor();
  await demo.press("= = = = = = Space");
  await demo.shows(".scrubber", /^Step (\S+) of \1\s*92 solutions/);
  await demo.button("Play").waitFor();
  await demo.press("[");
  await demo.says(/^Start/);
  await demo.press("End");
  await demo.shows(".found", "40 solutions");
});

scenario("a link opens at the step that the scrubber was on", async (demo) => {
  await demo.open("#/watch?method=backtracking&n=6");
  await demo.says(/^Start/);
  await demo.page.getByRole("slider", { name: "Step" }).fill("199");
  await eventually(() => demo.page.url(), /step=199&end$/);
  const [link, before] = [await demo.share(), await board(demo)];
  assert.equal(link, "#/watch?v=2&method=backtracking&n=6&trace=1&step=199&end");
  await demo.button("Evolution").click();
  await demo.says(/^Start/);
  await demo.page.goBack();
  await demo.shows(".place", /^Step 199 /);
  await demo.page.reload();
  await eventually(() => board(demo), before);
  assert.equal(await demo.page.getByRole("slider", { name: "Step" }).inputValue(), "199");

  await demo.open(link.replace("trace=1", "trace=0"));
  await demo.warns(/another version of the search/);
  await demo.open(link.replace("199", "99999"));
  await demo.warns(/does not have that many steps/);
});

scenario("local search and evolution plot their way to a solution", async (demo) => {
  await demo.open("#/watch");
  await demo.press("2");
  await demo.says("Start on a diagonal: 28 conflicts.");
  await demo.button("Step forwards").click();
  await demo.says(/^Swap/);
  await demo.button("Next solution").click();
  await demo.says(/^Solved/);
  await demo.page.getByRole("img", { name: "Conflicts over time" }).waitFor();
  await demo.shows(".legend b", "0");

  await demo.press("3");
  await demo.says(/^Start/);
  await demo.press("End");
  await demo.says(/^Solved/);
  await demo.page.getByRole("img", { name: "Fitness over time" }).waitFor();
  await demo.shows(".legend .best b", "28");
});
