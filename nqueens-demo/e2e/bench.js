// Measures the demo's figures. The argument is the path of a native release `nqueens`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { FIRST_VIEW_LIMIT, firstViewKilobytes } from "./first-view.js";
import { Demo, desktop, launch } from "./harness.js";

const RUNS = 7;
const SIXTEEN = 14_772_512;

const native = process.argv[2];
// Before the browser starts, which would slow the native runs and flatter the ratio.
const nativeRuns = Array.from({ length: RUNS }, nativeRun);
const browser = await launch();

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * @template T
 * @param {(demo: Demo) => Promise<T>} measure
 */
async function inFreshProfile(measure) {
  const context = await browser.newContext(desktop);
  const result = await measure(new Demo(await context.newPage()));
  await context.close();
  return result;
}

/**
 * From each click's own time stamp until the frame that shows it has been painted.
 * @param {Demo} demo
 */
async function moveMilliseconds(demo) {
  await demo.open("#/play?n=16");
  await demo.button("Wood").click();
  await demo.page.getByLabel("Shade attacked squares").check();
  const times = await demo.page.getByRole("grid").evaluateHandle((grid) => {
    /** @type {number[]} */
    const times = [];
    let clicked = 0;
    addEventListener("click", ({ timeStamp }) => (clicked = timeStamp), { capture: true });
    new MutationObserver(() => {
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - clicked)));
    }).observe(grid, { subtree: true, attributeFilter: ["aria-label"] });
    return times;
  });
  for (let move = 0; move < 32; move++) {
    await demo.click(`${"abcdefghijklmnop"[(move * 5) % 16]}${(move % 16) + 1}`);
    await demo.figure("Queens left", String(Math.abs(15 - move)));
    await demo.page.waitForTimeout(150);
  }
  return times.jsonValue();
}

/**
 * The longest wait of a timer that is always due, which no task can be longer than.
 * @param {Demo} demo
 */
async function longestTaskMilliseconds(demo) {
  await demo.open();
  const longest = await demo.page.evaluateHandle(() => {
    const longest = { gap: 0, last: performance.now() };
    setInterval(() => {
      longest.gap = Math.max(longest.gap, performance.now() - longest.last);
      longest.last = performance.now();
    });
    return longest;
  });
  await demo.open("#/solutions?n=17");
  await demo.figure("Total", "95,815,104");
  await demo.says(/^Counted/);
  return (await longest.jsonValue()).gap;
}

/**
 * The time that the page shows: a new worker's own for the total, while the gallery fills.
 * @param {Demo} demo
 */
async function browserMilliseconds(demo) {
  await demo.open("#/solutions");
  await demo.figure("Unique", "12");
  await demo.page.waitForLoadState("networkidle");
  // As a person would take: a new profile keeps both cores busy for a moment.
  await demo.page.waitForTimeout(1000);
  await demo.enter("Size", "16");
  await demo.page.locator("dd:text-is('1,846,955')").waitFor();
  const status = await demo.page.getByRole("status").innerText();
  await demo.figure("Total", SIXTEEN.toLocaleString("en"));
  return Number(/([\d,]+) ms/.exec(status)?.[1].replaceAll(",", ""));
}

/**
 * From a link that is opened cold, so the count of all the solutions runs beside the jump.
 * @param {Demo} demo
 */
async function jumpSeconds(demo) {
  const start = performance.now();
  await demo.open("#/solutions?n=17");
  await demo.enter("Go to", "40,000,000");
  await demo.page.locator('[aria-label^="Solution 40,000,000:"]').waitFor();
  return (performance.now() - start) / 1000;
}

/** The count's own time, without the start of the process. */
function nativeRun() {
  const simd = process.arch === "x64" ? "avx2" : "auto";
  const options = ["count", "16", "--threads", "1", "--simd", simd, "--json"];
  /** @type {{ count: string, seconds: number, simd: string }} */
  const run = JSON.parse(execFileSync(native, options, { encoding: "utf8" }));
  assert.equal(run.count, String(SIXTEEN));
  return run;
}

const kilobytes = await inFreshProfile(firstViewKilobytes);
const moves = await inFreshProfile(moveMilliseconds);
const longestTask = await inFreshProfile(longestTaskMilliseconds);
const jump = await inFreshProfile(jumpSeconds);
const browserTimes = [];
for (let run = 0; run < RUNS; run++) {
  browserTimes.push(await inFreshProfile(browserMilliseconds));
}
const inBrowser = median(browserTimes);
const natively = 1000 * median(nativeRuns.map(({ seconds }) => seconds));

/** @type {[string, number, number, string][]} */
const figures = [
  ["First view, gzipped", kilobytes, FIRST_VIEW_LIMIT, " KB"],
  [`Slowest of ${moves.length} moves on 16×16 (median ${median(moves).toFixed(1)} ms)`, Math.max(...moves), 50, " ms"],
  ["Longest main-thread task while counting n=17", longestTask, 100, " ms"],
  ["Reaching solution 40,000,000 of size 17", jump, 5, " s"],
  [`Counting n=16: ${inBrowser} ms against ${natively.toFixed(0)} ms for one ${nativeRuns[0].simd} thread`, inBrowser / natively, 4, "×"],
];
console.log(`Chromium ${browser.version()}\n\n| Figure | Measured | Target | |\n|---|---|---|---|`);
for (const [name, value, target, unit] of figures) {
  const isMet = value <= target;
  console.log(`| ${name} | ${value.toFixed(1)}${unit} | ${target}${unit} | ${isMet ? "met" : "MISSED"} |`);
  if (!isMet) process.exitCode = 1;
}
await browser.close();
