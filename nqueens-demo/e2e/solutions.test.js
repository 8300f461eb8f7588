import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually, phone } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

/** @param {Demo} demo */
const tiles = ({ page }) => page.locator(".scroller button");
/**
 * @param {Demo} demo
 * @param {string} number
 */
const tile = ({ page }, number) => page.locator(`[aria-label^="Solution ${number}:"]`);

/**
 * The row of a job that is under way.
 * @param {Demo} demo
 * @param {string} name
 */
const task = ({ page }, name) => page.locator("#tray").getByRole("group", { name });

/**
 * The numbers of the tiles of which some part is in sight.
 * @param {Demo} demo
 */
const inSight = ({ page }) =>
  page.locator(".scroller").evaluate((list) => {
    const { top, bottom } = list.getBoundingClientRect();
    return [...list.querySelectorAll("li")]
      .filter((one) => one.getBoundingClientRect().bottom > top + 1)
      .filter((one) => one.getBoundingClientRect().top < bottom - 1)
      .map((one) => Number(one.textContent?.replaceAll(",", "")));
  });

/** @param {Demo} demo */
const topTile = async (demo) => (await inSight(demo))[0];

/**
 * Scrolls as a wheel or a drag does, and waits until the page has heard of it.
 * @param {Demo} demo
 * @param {number} pixels
 */
const scrollBy = ({ page }, pixels) =>
  page.locator(".scroller").evaluate(async (list, pixels) => {
    list.scrollBy(0, pixels);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }, pixels);

/**
 * @param {Demo} demo
 * @param {number} cores
 */
const withCores = ({ page }, cores) =>
  page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);

scenario("counts are the published ones, and back and forward work", async (demo) => {
  await withCores(demo, 3);
  await demo.open();
  await demo.link("Solutions").click();
  // OEIS A000170 and A002562.
  for (const [size, total, unique] of [
    ["8", "92", "12"],
    ["1", "1", "1"],
    ["13", "73,712", "9,233"],
    ["17", "95,815,104", "11,977,939"],
  ]) {
    await demo.enter("Size", size);
    await demo.figure("Total", total);
    await demo.figure("Unique", unique);
  }
  await demo.says(/^Counted on this device in .*, using 3 cores\.$/);
  await demo.page.goBack();
  await demo.figure("Total", "73,712");
  assert.equal(await demo.page.getByLabel("Size", { exact: true }).inputValue(), "13");
  await demo.page.goForward();
  await demo.figure("Total", "95,815,104");
});

scenario("sizes 2 and 3 explain that there is no solution", async (demo) => {
  for (const size of [2, 3]) {
    await demo.open(`#/solutions?n=${size}`);
    await demo.shows(".none", new RegExp(`${size} board has no solution.*attack`));
    await demo.figure("Total", "0");
  }
});

scenario("a long count uses every core, and Stop or leaving ends its workers", async (demo) => {
  await withCores(demo, 3);
  await demo.open("#/solutions?n=21");
  await tile(demo, "1").waitFor();
  // One more is the gallery's.
  await demo.hasWorkers(4);
  await task(demo, "Counting").getByRole("button", { name: "Stop" }).click();
  await demo.warns("Stopped.");
  await demo.hasWorkers(1);
  await demo.button("Go on").click();
  await demo.hasWorkers(4);
  await demo.link("Play").click();
  await demo.hasWorkers(0);
});

scenario("a count that is stopped and taken up again has the right total", async (demo) => {
  await withCores(demo, 2);
  // Holds back every shard after the first few, so that Stop always comes part-way.
  await demo.page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    window.allowed = 8;
    Worker.prototype.postMessage = function (bytes) {
      if (window.allowed-- > 0) post.call(this, bytes);
    };
  }`);
  await demo.open("#/solutions?n=17");
  await eventually(() => demo.page.evaluate("allowed <= -2"), true);
  await demo.shows(task(demo, "Counting"), /[1-9]\d%/);
  await demo.button("Stop").click();
  await demo.page.evaluate("allowed = Infinity");
  await demo.button("Go on").click();
  await demo.figure("Total", "95,815,104");
});

scenario("a reply that was on its way when the size changed is not taken for the new size", async (demo) => {
  // Holds back the first workers' replies, and hands them over just as those workers are ended.
  await demo.page.addInitScript(`{
    window.held = [];
    window.isHolding = true;
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        if (!isHolding) return;
        this.addEventListener("message", (event) => {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          held.push([this, event.data]);
        });
      }
      terminate() {
        for (const [worker, data] of held) if (worker === this) this.dispatchEvent(new MessageEvent("message", { data }));
        super.terminate();
      }
    };
  }`);
  await demo.open("#/solutions?n=6");
  // The warm-up's, the count's and the gallery's.
  await eventually(() => demo.page.evaluate("held.length >= 3 && new Set(held.map(([worker]) => worker)).size"), 2);
  await demo.page.evaluate("isHolding = false");
  await demo.enter("Size", "8");
  await demo.figure("Unique", "12");
  await demo.figure("Total", "92");
  await tile(demo, "5").waitFor();
});

scenario("a far number is reached by rank, and its solution knows it", async (demo) => {
  await demo.open("#/solutions?n=14");
  await demo.enter("Go to", "200,000");
  // Line 200,000 of a plain backtracking search.
  const queens = "h14, f13, b12, j11, m10, g9, c8, k7, n6, l5, e4, i3, d2 and a1";
  await eventually(() => tile(demo, "200,000").getAttribute("aria-label"), `Solution 200,000: ${queens}`);
  assert.ok((await tiles(demo).count()) < 80);
  await tile(demo, "200,000").click();
  await demo.shows("dialog h2", "Solution 200,000 for size 14");
  await demo.page.reload();
  await demo.shows("dialog h2", "Solution 200,000 for size 14");
  await demo.button("Flip sideways").click();
  await demo.shows("dialog h2", "Solution 165,597 for size 14");
});

scenario("scrolling to either end of a very long list skips nothing", async (demo) => {
  await demo.open("#/solutions?n=14");
  await demo.figure("Total", "365,596");
  for (const [direction, end] of [[1, 365_596], [-1, 1]]) {
    await scrollBy(demo, direction * 1e9);
    await scrollBy(demo, -direction * 4000);
    let before = await inSight(demo);
    assert.ok(!before.includes(end));
    while (!before.includes(end)) {
      await scrollBy(demo, direction * 300);
      const now = await inSight(demo);
      assert.ok(now.some((number) => before.includes(number)), `${before} then ${now}`);
      assert.notDeepEqual(now, before);
      before = now;
    }
  }
  await demo.page.locator(".scroller").press("End");
  // The mirror image of the first solution.
  await eventually(
    () => tile(demo, "365,596").getAttribute("aria-label"),
    "Solution 365,596: n14, l13, j12, h11, c10, e9, b8, k7, a6, f5, m4, i3, g2 and d1",
  );
});

scenario("Page Down turns a page wherever the focus is", async (demo) => {
  await demo.open("#/solutions?n=12");
  await demo.figure("Total", "14,200");
  for (const focus of [demo.page.locator("h2"), demo.page.getByLabel("Go to"), tiles(demo).nth(9)]) {
    await focus.focus();
    for (let turn = 0; turn < 3; turn++) {
      const before = await inSight(demo);
      await demo.press("PageDown");
      await eventually(async () => (await topTile(demo)) > before[before.length >> 1], true);
      assert.ok((await topTile(demo)) <= Math.max(...before) + 1, "no row is skipped");
    }
  }
  await demo.press("Home");
  await eventually(() => topTile(demo), 1);
});

scenario("the gallery keeps its place through Back, a reload and another view", async (demo) => {
  await demo.open("#/solutions?n=11&show=unique");
  await demo.figure("Unique", "341");
  await scrollBy(demo, 2000);
  const place = await inSight(demo);
  assert.ok(place[0] > 1);
  await tile(demo, String(place[5])).click();
  await demo.shows("dialog h2", `Unique solution ${place[5]} for size 11`);
  await demo.link("Play from it").click();
  await demo.figure("Queens left", "0");
  await demo.page.goBack();
  await demo.button("Close").click();
  await eventually(() => inSight(demo), place);
  await demo.link("Watch").click();
  await demo.link("Solutions").click();
  await eventually(() => inSight(demo), place);
  await demo.page.reload();
  await eventually(() => topTile(demo), place[0]);
  await demo.shows(".gallery h3", "Unique solutions");
});

scenario("a double click opens that solution, and Back does not open it again", async (demo) => {
  await demo.open("#/solutions?n=6");
  await demo.enter("Size", "8");
  // These lie under the dialog's pictures, its links and its backdrop.
  for (const number of ["1", "3", "4", "5", "9", "13", "14"]) {
    await tile(demo, number).dblclick();
    await demo.shows("dialog h2", `Solution ${number} for size 8`);
    await demo.button("Turn 90°").click();
    await demo.button("Close").dblclick();
    await eventually(() => demo.page.url().includes("open="), false);
  }
  await demo.page.goBack();
  await demo.figure("Total", "4");

  await demo.open("#/solutions?n=4&open=b4d3a2c1");
  await demo.button("Close").click();
  await demo.page.locator("dialog").waitFor({ state: "hidden" });
  await demo.page.goBack();
  await demo.figure("Total", "4");
});

scenario("a number past the last is answered with the range", async (demo) => {
  await demo.open("#/solutions?n=8&at=4294967296");
  await demo.warns("There is no number 4,294,967,296: they run from 1 to 92.");
  await tile(demo, "1").waitFor();
  await demo.open("#/solutions?n=9");
  await demo.figure("Total", "352");
  for (const number of ["353", "4294967296", "2^32", "0"]) {
    await demo.enter("Go to", number);
    await demo.warns(/from 1 to 352\.$/);
  }
});

scenario(
  "on a small screen, a long count and a far jump can be seen and stopped",
  async (demo) => {
    await withCores(demo, 1);
    await demo.open("#/solutions?n=22");
    await demo.enter("Go to", "1,000,000,000,000");
    for (const name of ["Finding", "Counting"]) {
      const stop = task(demo, name).getByRole("button", { name: "Stop" });
      await stop.waitFor();
      const box = await stop.boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= 480, name);
      await stop.click();
    }
    await demo.hasWorkers(0);
    await demo.enter("Go to", "5");
    await tile(demo, "5").waitFor();
  },
  { ...phone, viewport: { width: 320, height: 480 } },
);

scenario("queens on the heat map narrow the count and the gallery", async (demo) => {
  /** @param {string} name */
  const heat = (name) => demo.square(name).getAttribute("aria-label");
  await demo.open("#/solutions?n=10");
  // OEIS A059963.
  const topRow = demo.page.getByRole("row").first().getByRole("gridcell");
  await eventually(async () => (await topRow.allTextContents()).join(" "), "64 48 65 93 92 92 93 65 48 64");
  await demo.click("b10");
  await demo.figure("With your queens", "48");
  await demo.shows(".gallery h3", "Solutions with a queen on b10");
  await eventually(() => tile(demo, "1").getAttribute("aria-label"), /: b10, /);
  await eventually(() => heat("c9"), "c9, 0 solutions");
  await demo.press("ArrowDown Enter");
  await demo.shows(".read-out", "b9 is attacked from b10.");
  await demo.press("ArrowRight ArrowRight");
  await eventually(() => heat("d9"), /\d+ solutions/);
  const count = /\d+(?= solutions)/.exec((await heat("d9")) ?? "")?.[0] ?? "";
  await demo.press("Space");
  await demo.figure("With your queens", count);
  await eventually(() => tiles(demo).count(), Number(count));
  await demo.page.goBack();
  await demo.figure("With your queens", "48");
  await demo.button("Remove queens").click();
  await demo.figure("Total", "724");

  await demo.open("#/solutions?n=4&given=a4");
  await demo.shows(".none h3", "There is no solution with a queen on a4");
});

scenario("a random solution has a number, and is still there on return", async (demo) => {
  await demo.open("#/solutions?n=12&show=random");
  await demo.page.getByText("Found 12 queens").waitFor();
  await demo.button("Open").click();
  await demo.shows("dialog h2", /^Solution [\d,]+ for size 12$/);
  const title = (await demo.page.locator("dialog h2").textContent()) ?? "";
  await demo.button("Close").click();
  await demo.link("Play").click();
  await demo.link("Solutions").click();
  await demo.button("Open").click();
  await demo.shows("dialog h2", title);
});

scenario("size 40 has dark queens, and names the square under the pointer", async (demo) => {
  await demo.open("#/solutions?n=40");
  await demo.says(/^Found 40 queens/);
  const canvas = demo.page.locator("canvas");
  await canvas.click();
  const darkColumns = await canvas.evaluate((/** @type {HTMLCanvasElement} */ element) => {
    const side = element.width / 40;
    return [...Array(40).keys()].filter((col) => {
      const pixel = element.getContext("2d")?.getImageData((col + 0.5) * side, 2.65 * side, 1, 1).data;
      return pixel && pixel[3] === 255 && pixel[0] < 50;
    });
  });
  assert.equal(darkColumns.length, 1);
  const side = ((await canvas.boundingBox())?.width ?? 0) / 40;
  await canvas.hover({ position: { x: (darkColumns[0] + 0.5) * side, y: 2.5 * side } });
  await demo.shows(".pointed", `Row 3 from the top, column ${darkColumns[0] + 1}: a queen`);
  await canvas.hover({ position: { x: (darkColumns[0] + 0.5) * side, y: 3.5 * side } });
  await demo.shows(".pointed", /^Row 4 .*: empty$/);
});

scenario("a solution shows its symmetries, saves as SVG and can be played", async (demo) => {
  await demo.open("#/solutions?n=6");
  await eventually(() => tiles(demo).count(), 4);
  await demo.button("Unique").click();
  await eventually(() => tiles(demo).count(), 1);
  await tile(demo, "1").click();
  await demo.shows("dialog .aside", /half turn.*family of 4/);
  assert.equal(await demo.page.locator("dialog li").count(), 8);
  await demo.press("Escape");
  await tile(demo, "1").and(demo.page.locator(":focus")).waitFor();
  await demo.press("Enter");

  const download = demo.page.waitForEvent("download");
  await demo.link("Save as SVG").click();
  assert.match(await readFile(await (await download).path(), "utf8"), /<svg[^]*<\/svg>/);
  await demo.link("Play from it").click();
  await demo.hasQueens("b6 d5 f4 a3 c2 e1");
  await demo.click("b6");
  await demo.figure("Queens left", "1");
});

scenario("a million queens are drawn, with zoom and pan", async (demo) => {
  const canvas = demo.page.locator("canvas");
  const inked = () =>
    canvas.evaluate((/** @type {HTMLCanvasElement} */ element) => {
      const pixels = element.getContext("2d")?.getImageData(0, 0, element.width, element.height);
      return pixels?.data.some((value, index) => index % 4 === 3 && value > 0);
    });
  await demo.open("#/solutions?n=1000000");
  await demo.says(/^Found 1,000,000 queens/);
  await eventually(inked, true);
  await demo.button("Zoom in").click();
  await demo.shows(".in-sight", "Rows 250,001–750,000, columns 250,001–750,000");
  await canvas.press("ArrowDown");
  await demo.shows(".in-sight", /^Rows 312,501–812,500/);
  await canvas.hover();
  await demo.page.mouse.down();
  await demo.page.mouse.move(0, 400);
  await demo.page.mouse.up();
  await demo.shows(".in-sight", /columns 500,001–1,000,000$/);
  await canvas.hover();
  await demo.page.mouse.wheel(0, 200);
  await demo.shows(".in-sight", /columns 100,001–1,000,000$/);
  await demo.enter("Go to row", "777");
  await demo.shows(".in-sight", /^Rows 771–782,/);
});

scenario("a link to a unique solution keeps its number, and the dialog shares it", async (demo) => {
  await demo.open("#/solutions?n=8&show=unique");
  await tile(demo, "12").click();
  const link = await demo.share();
  await demo.leave();
  await demo.open(link);
  await demo.shows("dialog h2", "Unique solution 12 for size 8");
});

scenario("the heat map marks the likeliest squares", async (demo) => {
  await demo.open("#/solutions?n=8");
  const marked = () => demo.page.locator("[role=gridcell].likeliest").evaluateAll((all) => all.map((one) => one.id.slice(5)).join(" "));
  await eventually(marked, "d8 e8 a5 h5 a4 h4 d1 e1");
});

scenario("a slow random board says why, and a huge one can be saved", async (demo) => {
  await demo.open("#/solutions?n=22&show=random");
  await demo.page.getByText("they are counted first").waitFor();
  await demo.open("#/solutions?n=1000");
  await demo.page.getByText("Found 1,000 queens").waitFor();
  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.button("Save").click()]);
  const columns = (await readFile(await download.path(), "utf8")).match(/\d+/g)?.map(Number) ?? [];
  for (const slope of [0, 1, -1]) assert.equal(new Set(columns.map((col, row) => col + slope * row)).size, 1000);
});

scenario(
  "on a phone held sideways, an open solution fits",
  async (demo) => {
    await demo.open("#/solutions?n=4&open=b4d3a2c1");
    for (const part of [demo.page.locator("dialog .frame"), demo.button("Close"), demo.button("Share")]) {
      const { y, height } = (await part.boundingBox()) ?? assert.fail();
      assert.ok(y >= 0 && y + height <= 390);
    }
  },
  { ...phone, viewport: { width: 844, height: 390 } },
);
