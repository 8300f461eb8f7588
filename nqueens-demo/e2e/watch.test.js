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
  assert.equal(await demo.page.locator(".tree .plot .rejected").count(), 2);
  await demo.press("ArrowLeft");
  await demo.says("Reject a7: the queen on a8 attacks it along a column.");
  await demo.press("n");
  await demo.says("Solved! This is solution 1.");
  await demo.figure("Placed", "113");
  assert.equal(await board(demo), "Queens on a8, e7, h6, f5, c4, g3, b2 and d1");
  await demo.press("Home Space");
  await demo.shows(".place", /^Step [1-9]/);
  await demo.press("Space");
  await demo.button("Play").waitFor();
  await demo.press("= = = = = = Space");
  await demo.shows(".scrubber", /^Step (\S+) of \1\s*92 solutions/);
  await demo.says("Finished: every square has been tried, and the search found 92 solutions.");
  await demo.button("Play").waitFor();
  await demo.press("[");
  await demo.shows(".place", /^Step 0 of/);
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
  await demo.says(/^Solved! Finished after \d+ swaps/);
  await demo.page.getByRole("img", { name: "Conflicts over time" }).waitFor();
  await demo.shows(".legend b", "0");

  await demo.press("3");
  await demo.says(/^Start with generation 0/);
  await demo.press("End");
  await demo.says(/^Solved/);
  await demo.page.getByRole("img", { name: "Fitness over time" }).waitFor();
  await demo.shows(".legend .best b", "28");
});

scenario("min-conflicts writes the conflicts on each square of the row", async (demo) => {
  await demo.open("#/watch");
  await demo.button("Min-conflicts").click();
  await demo.says("Start on a diagonal: 28 conflicts.");
  await demo.press("ArrowRight");
  await demo.says(/^Pick \w\d, which has 7 attackers/);
  const counts = await demo.page.locator(".row-conflicts text").allTextContents();
  assert.deepEqual([counts.length, counts.filter((count) => count === "7").length], [8, 1]);
  await demo.press("ArrowRight");
  await demo.says(new RegExp(`^Move \\w\\d to \\w\\d, with ${counts.sort()[0]} attacker`));
  await demo.figure("Conflicts", String(21 + Number(counts[0])));
});

scenario("annealing shows its temperature and its uphill moves", async (demo) => {
  await demo.open("#/watch?method=annealing&n=8&seed=1&step=300");
  await demo.says("Uphill! Move g4 to b4 all the same: it adds 1 conflict, so its chance was 47%.");
  await demo.shows(".code [aria-current]", /with chance/);
  await demo.figure("Temperature", "1.31");
  await demo.figure("Uphill moves", "63");
  await demo.press("ArrowLeft");
  await demo.figure("Uphill moves", "62");
});

scenario("evolution selects, crosses and mutates, or goes a generation at a time", async (demo) => {
  await demo.open("#/watch?method=evolution&n=12");
  await demo.enter("Population", "12");
  await demo.says(/^Start with generation 0: 12 random boards/);
  await demo.enter("Mutation %", "100");
  await eventually(() => demo.page.url(), /population=12&mutation=100&trace=1/);
  await eventually(() => demo.page.locator(".population li").count(), 12);
  for (const [sentence, line] of [[/^Select/, /select/], [/[Cc]ross/, /cross/], [/^Mutate/, /mutate/]]) {
    await demo.button("Step forwards").click();
    await demo.says(sentence);
    await demo.shows(".code [aria-current]", line);
  }
  assert.equal(await demo.page.locator(".genomes .mutated").count(), 2);
  assert.equal((await demo.page.locator(".population b").allTextContents()).join("").length, 2);

  for (const [keys, generation] of [["Shift+ArrowRight Shift+ArrowRight", "2"], ["Shift+ArrowLeft", "1"]]) {
    await demo.press(keys);
    await demo.says(new RegExp(`^Generation ${generation}:`));
    await demo.shows(".place", new RegExp(`^Generation ${generation} of`));
    await demo.figure("Generation", generation);
    assert.match(await demo.share(), new RegExp(`generation=${generation}&step=0`));
  }
  await demo.button("Next generation").click();
  await demo.says(/^Generation 2:/);
});

scenario("version 1 links to evolution open at the same generation", async (demo) => {
  await demo.open("#/watch?v=1&method=evolution&n=8&seed=7&trace=1&step=2");
  await demo.says("Generation 1: the fittest board has 1 conflict.");
  await demo.open("#/watch?v=1&method=evolution&n=8&seed=7&trace=1&step=15");
  await demo.says(/^Solved! Finished after 13 generations/);
  assert.equal(await demo.page.getByRole("alert").count(), 0);
});

scenario("a search starts from a puzzle, or from the position in Play", async (demo) => {
  await demo.open("#/watch");
  await demo.button("Play’s position").click();
  await demo.warns(/board in Play is empty/);
  await demo.button("A puzzle").click();
  await demo.says(/^Start from this position/);
  await demo.press("End");
  await demo.says(/found 1 solution\.$/);

  await demo.link("Play").click();
  await demo.click("a8 e7");
  await demo.link("Watch").click();
  await demo.button("Play’s position").click();
  await eventually(() => board(demo), "Queens on a8 and e7");
  await demo.press("n");
  await eventually(() => board(demo), "Queens on a8, e7, h6, f5, c4, g3, b2 and d1");

  await demo.link("Play").click();
  await demo.click("a1");
  await demo.link("Watch").click();
  await demo.button("Play’s position").click();
  await eventually(() => board(demo), "Queens on a8, e7 and a1");
  await demo.press("End");
  await demo.says(/^Finished with no solution: the queens on a8 and a1 attack/);
  await demo.button("Min-conflicts").click();
  await demo.says(/^Start from this position: 1 conflict/);
  await demo.press("End");
  await demo.says(/^Solved/);
  await demo.button("Empty").click();
  await demo.says(/^Start on a diagonal/);
});

scenario("a run that gives up says so, and claims nothing", async (demo) => {
  for (const method of ["local", "min-conflicts", "annealing"]) {
    await demo.open(`#/watch?method=${method}&n=4&given=a4`);
    await demo.says(/^Start/);
    await demo.press("End");
    await demo.says(/^Gave up after .* nothing is proven/);
    assert.equal(await demo.button("Next solution").getAttribute("aria-disabled"), "true");
  }
  await demo.open("#/watch?method=evolution&n=8&population=2&mutation=0&generation=1999");
  await demo.shows(".place", "Generation 1,999 of 2,000");
  await demo.press("Space");
  await demo.says(/^Gave up after 2,000 generations/);
  await demo.button("Play").waitFor();
});
