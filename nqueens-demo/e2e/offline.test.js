// The service worker, behind a host that can go down or publish another version.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { Demo, desktop, eventually, launch, site } from "./harness.js";

/** @import { AddressInfo } from "node:net" */

const FOLDER = /app-[0-9a-f]{16}/g;
const [built] = (await (await fetch(site)).text()).match(FOLDER) ?? assert.fail("no version folder");
const [OLD, NEW] = ["app-aaaaaaaaaaaaaaaa", "app-bbbbbbbbbbbbbbbb"];

const browser = await launch();
after(() => browser.close());

/** Passes on the built site as the version `folder`, and has no other. */
async function startHost() {
  const host = { folder: OLD, isDown: false, lacks: "", url: "", server: createServer() };
  host.server.on("request", async ({ url = "", socket }, response) => {
    if (host.isDown) return socket.destroy();
    const { folder, lacks } = host;
    const original = await fetch(new URL(url.replace(folder, built), site));
    const type = original.headers.get("Content-Type") ?? "";
    const body = Buffer.from(await original.arrayBuffer());
    const status = lacks && url.endsWith(lacks) ? 404 : original.status;
    // As GitHub Pages does: any file may come from a cache for ten minutes.
    response.writeHead(status, { "Content-Type": type, "Cache-Control": status === 200 ? "max-age=600" : "no-store" });
    response.end(/text|script|json/.test(type) ? String(body).replaceAll(built, folder) : body);
  });
  await once(host.server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (host.server.address());
  host.url = `http://127.0.0.1:${port}${new URL(site).pathname}`;
  return host;
}

/**
 * Runs `body` after one visit, which needed no solver.
 * @param {string} name
 * @param {(demo: Demo, host: Awaited<ReturnType<typeof startHost>>) => Promise<void>} body
 */
function afterOneVisit(name, body) {
  test(name, async (t) => {
    const host = await startHost();
    const context = await browser.newContext(desktop);
    t.after(async () => {
      await context.close();
      host.server.close().closeAllConnections();
    });
    const demo = new Demo(await context.newPage());
    await demo.page.goto(host.url);
    await eventually(() => demo.page.evaluate(() => !!navigator.serviceWorker.controller), true);
    // So that only the service worker's copies can help.
    await (await context.newCDPSession(demo.page)).send("Network.clearBrowserCache");
    await body(demo, host);
  });
}

/**
 * Has the page count, and gives the versions of all that it has loaded.
 * @param {Demo} demo
 */
async function versionsInUse(demo) {
  await demo.link("Solutions").click();
  await demo.figure("Total", "92");
  const names = await demo.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const workers = demo.page.workers().map((worker) => worker.url());
  return [...new Set([...names, ...workers].join().match(FOLDER))];
}

/** @param {Demo} demo */
const stored = async ({ page }) => (await page.evaluate(() => caches.keys())).join().match(FOLDER);

/**
 * Has the browser look for a new service worker, and gives the state that it ends in.
 * @param {Demo} demo
 */
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker?.state ?? "redundant";
  });

afterOneVisit("every view works offline", async (demo, host) => {
  host.isDown = true;
  await demo.page.goto(`${host.url}?utm_source=x#/watch?n=8&step=60`);
  await demo.page.getByText("Step 60 of 1").first().waitFor();
  assert.deepEqual(await versionsInUse(demo), [OLD]);
  await demo.link("Play").click();
  await demo.click("a1");
  await demo.hasQueens("a1");
});

afterOneVisit("an open page keeps its version, and a reload takes the new one whole", async (demo, host) => {
  host.folder = NEW;
  assert.equal(await update(demo), "installed");
  assert.deepEqual(await versionsInUse(demo), [OLD]);
  await demo.page.reload();
  assert.deepEqual(await versionsInUse(demo), [NEW]);
  host.isDown = true;
  await demo.page.reload();
  assert.deepEqual(await versionsInUse(demo), [NEW]);

  // The old version goes once no page can be using it. The host's root is not part of the site.
  host.isDown = false;
  await demo.page.goto(new URL("/", host.url).href);
  await eventually(() => stored(demo), [NEW]);
});

afterOneVisit("a version that arrives incomplete is not used offline", async (demo, host) => {
  Object.assign(host, { folder: NEW, lacks: "worker_bg.wasm" });
  assert.equal(await update(demo), "redundant");
  host.isDown = true;
  await demo.page.reload();
  assert.deepEqual(await versionsInUse(demo), [OLD]);
});

afterOneVisit("the browser finds the site fit to install", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  /** @type {{ src: string, sizes: string }[]} */
  const icons = JSON.parse(data ?? "").icons;
  for (const { src, sizes } of icons) {
    const found = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(found, sizes);
  }
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, which is all that stands in the way.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});
