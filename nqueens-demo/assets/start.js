// Starts the page. A first visit loads a small module, with Today and Play. The full one, with
// every view, is loaded when another view is asked for, and takes the small one's place.
import "./screenshot.js";
import "./second-tap.js";

const NEEDS_NO_MORE = /^#?\/?($|today|play)/;
const FAILED = "The page could not load. Check the connection, and reload it in a browser with WebAssembly.";

/**
 * @template {{ default: () => Promise<unknown> }} Module
 * @param {Promise<Module>} glue
 */
async function load(glue) {
  const module = await glue;
  await module.default();
  return module;
}

async function begin() {
  if (!NEEDS_NO_MORE.test(location.hash)) return (await load(import("./full_page.js"))).start();
  const first = await load(import("./page.js"));
  /** @type {Promise<typeof import("./full_page.js")> | undefined} */
  let loading;
  addEventListener("viewawaited", async () => {
    const full = await (loading ??= load(import("./full_page.js"))).catch(fail);
    if (!full) loading = undefined;
    // The visitor may have gone back to a game meanwhile, which must not be disturbed.
    else if (document.getElementById("awaited")) handOver(first, full);
  });
  first.start();
}

/**
 * @param {typeof import("./page.js")} first
 * @param {typeof import("./full_page.js")} full
 */
function handOver(first, full) {
  const controls = () => [...document.querySelectorAll("header :is(a, button)")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  const game = first.stop();
  // A new root, which has none of the first module's listeners.
  const root = document.getElementById("app");
  root?.replaceWith(root.cloneNode());
  full.start(game);
  setTimeout(() => /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus());
}

function fail() {
  const message = document.querySelector(".loading");
  if (message) message.textContent = FAILED;
}

/** Only once the page is up, so that storing the rest of the site does not slow the first view. */
function workOffline() {
  // Private windows and plain HTTP allow no service worker, and the site works without one.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

begin().then(workOffline, fail);
