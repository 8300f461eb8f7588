// The pictures are the browser's own screenshots, of this site and of a printed sheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { eventually, phone } from "./harness.js";
import { scenario } from "./scenario.js";

/** @import { Demo } from "./harness.js" */

const REGIONS = "AABBBCCCADBDBECCADBDBCCCADDDBFGCADDDBFGGADHDBFGGHDHDBFFGHHHHGGGG";
const GAME = `#/play?n=8&regions=${REGIONS}&queens=a8f7&crosses=c3d2`;

/**
 * @param {Demo} demo
 * @param {"png" | "jpeg"} type
 */
async function shoot(demo, hash = GAME, type = "png") {
  await demo.open(hash);
  await demo.square("a1").waitFor();
  return demo.page.screenshot({ type, animations: "disabled" });
}

/**
 * @param {Demo} demo
 * @param {Buffer} buffer
 */
const choose = (demo, buffer) =>
  demo.page.locator(".choose-picture").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });

/**
 * Pastes or drops a picture on the page.
 * @param {Demo} demo
 * @param {"paste" | "drop"} type
 * @param {Buffer} picture
 */
const give = (demo, type, picture) =>
  demo.page.evaluate(
    ({ type, base64 }) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([bytes], "shot", { type: "image/png" }));
      document.body.dispatchEvent(
        type === "paste"
          ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
          : new DragEvent(type, { dataTransfer: data, bubbles: true }),
      );
    },
    { type, base64: picture.toString("base64") },
  );

/**
 * Waits for the board to have these letters, in reading order.
 * @param {Demo} demo
 * @param {string} letters
 */
const hasRegions = (demo, letters) =>
  eventually(
    () => demo.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.at(-1)).join("")),
    letters,
  );

scenario(
  "on a phone, a chosen file leads to a hint",
  async (demo) => {
    const picture = await shoot(demo);
    await demo.leave();
    await demo.open("#/today");
    await demo.page.getByText("never leaves this device").waitFor();
    /** @type {string[]} */
    const uploads = [];
    demo.page.on("request", (request) => request.method() !== "GET" && uploads.push(request.url()));
    await choose(demo, picture);
    await demo.page.getByText("It has one answer").waitFor();
    await hasRegions(demo, REGIONS);
    await demo.hasQueens("a8 f7");

    await demo.page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const { violations } = await demo.page.evaluate("axe.run({ resultTypes: ['violations'] })");
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    assert.equal(await demo.page.evaluate(() => document.body.scrollWidth), phone.viewport.width);

    await demo.link("Go on in Play").click();
    await demo.button("Hint").click();
    await demo.page.locator(".hinted > *").first().waitFor();
    await hasRegions(demo, REGIONS);
    await demo.hasQueens("a8 f7");
    assert.match((await demo.square("c3").getAttribute("aria-label")) ?? "", /crossed out/);
    assert.deepEqual(uploads, []);
  },
  { ...phone, deviceScaleFactor: 3, colorScheme: "dark" },
);

scenario("a pasted picture is shown in its own colours, and can be repaired", async (demo) => {
  await demo.open(GAME);
  await demo.page.getByLabel("Board theme").getByRole("button", { name: "Wood" }).click();
  await give(demo, "paste", await shoot(demo, GAME, "jpeg"));
  await demo.page.getByText("It has one answer").waitFor();
  await hasRegions(demo, REGIONS);
  await demo.hasQueens("a8 f7");
  const distance = await demo.page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    // In h1, the last square of region G, clear of any mark.
    const seen = canvas.getContext("2d")?.getImageData(canvas.width * 0.86, canvas.height * 0.9, 1, 1).data ?? [];
    const drawn = document.querySelectorAll(".region")[6].getAttribute("fill")?.match(/\d+/g) ?? [];
    return Math.max(...[0, 1, 2].map((channel) => Math.abs(seen[channel] - Number(drawn[channel]))));
  });
  assert.ok(distance < 20, `${distance}`);

  await demo.click("f7");
  await demo.hasQueens("a8");
  await demo.button("Region C").click();
  await demo.click("f7");
  await demo.says(/E has no square/);
  assert.equal(await demo.link("Go on in Play").count(), 0);
  await demo.button("Undo").click();
  await demo.click("e8");
  const repaired = REGIONS.replace("AABBB", "AABBC");
  await demo.link("Go on in Play").click();
  await demo.button("Hint").waitFor();
  await hasRegions(demo, repaired);
  await demo.hasQueens("a8");

  await demo.page.goBack();
  await demo.page.getByRole("img", { name: "Your picture" }).waitFor();
  await hasRegions(demo, repaired);
});

scenario("unclear marks leave the puzzle, and a refusal says what to do", async (demo) => {
  await shoot(demo);
  const box = (await demo.page.getByRole("grid").boundingBox()) ?? assert.fail();
  const cut = await demo.page.screenshot({ clip: { x: 0, y: 0, width: box.x + box.width * 0.9, height: box.y + box.height * 0.9 } });
  await demo.square("g3").evaluate((cell) => {
    cell.style.background = "linear-gradient(red, red) center / 70% 12% no-repeat";
  });
  await give(demo, "drop", await demo.page.screenshot());
  await demo.page.getByText("this is the puzzle without them").waitFor();
  await hasRegions(demo, REGIONS);
  await demo.hasQueens("");
  await demo.link("Go on in Play").waitFor();

  await choose(demo, cut);
  await demo.says(/the board is cut off/);
  assert.equal(await demo.link("Go on in Play").count(), 0);
  await choose(demo, Buffer.from("no picture"));
  await demo.says(/damaged/);
});

scenario("a printed sheet is read, a board at a time", async (demo) => {
  /** @param {string} format */
  const print = (format) => {
    const command = "run --quiet --package nqueens-core --features cli -- puzzle 9 --regions --stars 2 --count 2 --seed 1";
    return execFileSync("cargo", [...command.split(" "), "--format", format], { encoding: "utf8" });
  };
  const sheet = await demo.page.context().newPage();
  await sheet.emulateMedia({ media: "print" });
  await sheet.setContent(print("html"));
  const whole = await sheet.screenshot({ fullPage: true });
  const board = await sheet.locator("svg").first().screenshot();
  await sheet.close();

  await demo.open("#/today");
  await choose(demo, whole);
  await demo.page.getByText("crop to one board").waitFor();
  await choose(demo, board);
  await demo.says(/2 stars, 9 × 9\. It has one answer/);
  await hasRegions(demo, JSON.parse(print("json").split("\n")[0]).regions.flat().join(""));
});
