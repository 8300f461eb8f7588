import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Demo, eventually } from "./harness.js";
import { scenario } from "./scenario.js";

/** @param {string} name */
const fixture = (name) => readFileSync(new URL(`../tests/fixtures/${name}`, import.meta.url), "utf8");

/**
 * @param {Demo} demo
 * @param {string} save
 */
async function openWithSave(demo, save) {
  await demo.open();
  await demo.page.evaluate((save) => {
    localStorage.setItem("nqueens.game", save);
    sessionStorage.clear();
  }, save);
  await demo.page.reload();
}

scenario("a version 1 save and link still open", async (demo) => {
  await openWithSave(demo, fixture("save-v1.txt"));
  await demo.hasQueens("b6 d5 d2");
  await demo.open(fixture("links-v1.txt").split("\n")[0]);
  await demo.hasQueens("a10 c9 f8");
  await demo.click("d1");
  await demo.page.reload();
  await demo.page.locator(".recent").getByText("Medium puzzle").click();
  await demo.press("Control+z Control+z Control+z Control+z");
  await demo.says(/^Undone. Free play, 8 × 8/);
  await demo.hasQueens("a8");
});

scenario("a version 2 save opens with its score and its history", async (demo) => {
  await openWithSave(demo, fixture("save-v2.txt"));
  await demo.figure("Time", "1:23");
  await demo.button("Redo").click();
  await demo.hasQueens("d6 a5 e4 c3 f2 b1");
});

scenario("in every view, a link opens with what programs add, and says if it was cut short", async (demo) => {
  for (const view of ["play", "edit", "solutions", "watch"]) {
    const link = `#/${view}?v=2&n=6&end`;
    for (const changed of [`${link}.`, `${link}&utm_source=x`, `?utm_source=x${link}`, `#/${view}?v=1&n=6&utm_source=x.`]) {
      await demo.leave();
      await demo.open(changed);
      assert.equal(await demo.page.getByLabel("Size", { exact: true }).inputValue(), "6", changed);
      assert.equal(await demo.page.getByRole("alert").count(), 0, changed);
    }
    await demo.open(link.slice(0, -4));
    await demo.warns(/cut short/);
  }
});

scenario("in Solutions and Watch too, a click after typing a size counts", async (demo) => {
  const size = demo.page.getByLabel("Size", { exact: true });
  await demo.open("#/solutions?n=8");
  await size.fill("9");
  await demo.button("Unique").click();
  await demo.shows(".gallery h3", "Unique solutions");
  await demo.figure("Total", "352");
  await size.fill("10");
  await demo.page.locator("#heat-a1").click();
  await eventually(() => demo.page.url(), /n=10&.*given=/);
  await demo.open("#/watch?n=8");
  await size.fill("6");
  await demo.button("Annealing").click();
  await eventually(() => demo.page.url(), /method=annealing&n=6/);
});

scenario("bad sizes and mangled links give a message and spare the saved game", async (demo) => {
  await openWithSave(demo, fixture("save-v1.txt"));
  for (const view of ["play", "solutions", "watch"]) {
    for (const size of ["0", "-1", ""]) {
      await demo.open(`#/${view}?v=1&n=${size}`);
      await demo.warns(/^This link could not be opened: the size must be a whole number/);
      await demo.button("Dismiss").click();
      await demo.enter("Size", size);
      await demo.warns(/^the size must be a whole number/);
      await demo.button("Larger").click();
      await demo.page.getByRole("alert").waitFor({ state: "detached" });
    }
  }
  // The timer runs on, in the header.
  const moves = async () => (await demo.saved())?.replace(/&ms=\d+/, "");
  const saved = await moves();
  for (const hash of ["#/play?v=3&n=8", "#/play?v=2&n=8&queens=a1", "#/play?v=1&n=8&queens=a1z", "#/play?n=8&<b>x</b>"]) {
    await demo.open(hash);
    await demo.page.reload();
    await demo.warns(/^This link could not be opened/);
    assert.equal(await demo.page.locator("[role=alert] *").count(), 0, "text stays text");
    await demo.hasQueens("b6 d5 d2");
    assert.equal(await moves(), saved);
  }
});

scenario("a save that cannot be read is left as it is", async (demo) => {
  const future = "v=3&anything\n";
  await openWithSave(demo, future);
  await demo.warns(/saved game could not be read/);
  assert.equal(await demo.saved(), future);
  await demo.click("a1");
  await demo.hasQueens("a1");
  await demo.page.reload();
  await demo.hasQueens("a1");
  assert.equal(await demo.saved(), future);
});

for (const [fault, script] of Object.entries({
  forbidden: "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
  full: "Storage.prototype.setItem = () => { throw new Error(); }",
})) {
  scenario(`the game goes on when the storage is ${fault}`, async (demo) => {
    await demo.page.addInitScript(script);
    await demo.open();
    await demo.button("Wood").click();
    await demo.click("a1 c2");
    await demo.warns(/storage is unavailable/);
    await demo.link("Watch").click();
    await demo.says(/^Start/);
    await demo.link("Play").click();
    await demo.hasQueens("c2 a1");
    assert.equal(await demo.button("Wood").getAttribute("aria-pressed"), "true");
  });

  scenario(`a draft that cannot be saved says so, when the storage is ${fault}`, async (demo) => {
    await demo.page.addInitScript(script);
    await demo.open("#/edit");
    await demo.click("a1");
    await demo.warns(/drafts are not saved/);
  });
}

scenario("two tabs on one game see each other's moves", async (demo) => {
  const other = new Demo(await demo.page.context().newPage());
  await demo.open();
  await demo.click("a1");
  await eventually(() => demo.page.evaluate(() => localStorage.length), 1);
  await other.open();
  await other.click("c2");
  await demo.hasQueens("c2 a1");
  await demo.click("e3");
  await other.hasQueens("e3 c2 a1");
});

// The failure races with the page's request and seldom wins, so a delay forces that order too.
for (const [order, send] of Object.entries({
  "after a request": "post(bytes)",
  "before a request": "setTimeout(() => post(bytes), 500)",
})) {
  scenario(`a solver that fails to load ${order} says so, and can be tried again`, async (demo) => {
    await demo.page.addInitScript(`{
      const original = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (bytes) {
        const post = original.bind(this);
        ${send};
      };
    }`);
    await demo.page.context().route("**/worker_bg.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body: "cut off" }),
    );
    await demo.open();
    await demo.button("Hint").click();
    await demo.says(/solver could not run/);
    await demo.page.context().unrouteAll();
    await demo.button("Hint").click();
    await demo.button("Apply").waitFor();
  });
}
