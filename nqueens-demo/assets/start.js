import init from "./page.js";

init().then(workOffline, () => {
  const message = document.getElementById("loading");
  if (message) {
    message.textContent = "The page could not start. Reload it, in a browser with WebAssembly.";
  }
});

/** Only now, so that storing the rest of the site does not slow the first view. */
function workOffline() {
  // Private windows and plain HTTP allow no service worker, and the site works without one.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}
