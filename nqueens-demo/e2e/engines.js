// Firefox and WebKit, as the system packages them. Playwright can drive only its own builds.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { desktop, eventually } from "./harness.js";

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */

/**
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} open
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(expression: string) => Promise<unknown>} evaluate
 */

/** @type {(t: TestContext) => Promise<Engine>} */
export async function firefox(t) {
  const executablePath = process.env.NQUEENS_FIREFOX ?? assert.fail("run this through `cargo xtask`");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(desktop.viewport);
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
  };
}

/** @type {(t: TestContext) => Promise<Engine>} */
export async function webkit(t) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), "nqueens-webkit-"))];
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11", HOME: home };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  t.after(async () => {
    await fetch(address, { method: "DELETE" }).catch(() => undefined);
    driver.kill();
    screen.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  });

  /** @type {(path: string, body: object) => Promise<any>} */
  const command = async (path, body) => {
    const response = await fetch(`${address}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await eventually(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false), true);
  // With no browser named, the driver starts WebKit's own MiniBrowser.
  const { sessionId } = await command("session", { capabilities: {} });
  address += `/session/${sessionId}`;
  await command("window/rect", desktop.viewport);
  return {
    open: (url) => command("url", { url }),
    async click(selector) {
      const element = await command("element", { using: "css selector", value: selector });
      await command(`element/${Object.values(element)[0]}/click`, {});
    },
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
