import assert from "node:assert/strict";
import axe from "axe-core";
import { desktop, phone } from "./harness.js";
import { scenario } from "./scenario.js";

/** Each state of each view, with something that is there only once it is ready. */
const STATES = [
  ["#/today", ".today"],
  ["#/play?n=16&given=b6&blocked=f1&queens=d5d2&crosses=a4", ".status.bad"],
  ["#/play?n=4&queens=b4d3a2c1", ".status.good"],
  ["#/play?n=4&daily=20260314&regions=AABBAABBCCDDCCDD&queens=a1b2", ".recent"],
  ["#/edit?n=4&regions=AABBAABBCCDDCCDD", ".status.advice"],
  ["#/edit?n=4&given=b4", ".status.good"],
  ["#/solutions?n=0", ".scroller button"],
  ["#/solutions?n=20&show=random", "progress"],
  ["#/solutions?n=3", ".none"],
  ["#/solutions?n=4&open=b4d3a2c1", "dialog[open]"],
  ["#/solutions?n=1000", "text=Found"],
  ["#/watch?n=8&step=60", "text=Step 60 of 1"],
  ["#/watch?n=8&method=evolution&step=2", "text=Generation 1"],
  ["#/watch?n=8&method=evolution&generation=1&step=3", ".genomes"],
  ["#/watch?n=8&method=annealing&step=300", ".status.uphill"],
];

/** The text outside pictures whose type is under 11 px. It runs in the page. */
const smallLabels = () =>
  [...document.querySelectorAll("main :not(svg *):not(:has(*), :empty)")]
    .filter((one) => one.checkVisibility() && parseFloat(getComputedStyle(one).fontSize) < 11)
    .map((one) => one.outerHTML);

for (const [theme, colorScheme, device] of /** @type {const} */ ([
  ["Classic", "light", desktop],
  ["Classic", "dark", phone],
  ["Wood", "light", { ...phone, viewport: { width: 320, height: 568 } }],
  ["Wood", "dark", desktop],
])) {
  const { width } = device.viewport;
  scenario(
    `no axe violations and no overflow: ${theme}, ${colorScheme}, ${width} px`,
    async (demo) => {
      await demo.open();
      await demo.page.getByLabel("Board theme").getByRole("button", { name: theme }).click();
      await demo.page.evaluate(axe.source);
      for (const [hash, ready] of STATES) {
        await demo.open(hash);
        await demo.page.locator(ready).first().waitFor();
        /** @type {axe.AxeResults} */
        const { violations } = await demo.page.evaluate("axe.run({ resultTypes: ['violations'] })");
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        assert.deepEqual(found, [], hash);
        assert.deepEqual(await demo.page.evaluate(smallLabels), [], hash);
        assert.equal(await demo.page.evaluate(() => document.body.scrollWidth), width, hash);
      }
    },
    { ...device, colorScheme },
  );
}
