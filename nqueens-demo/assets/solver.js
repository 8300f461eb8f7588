// The Web Worker. It listens before its wasm has loaded, so the page need not wait for it.
import init, { answer } from "./worker.js";

const ready = init();
// A failure is reported to each request. It may come before the first, and is not uncaught then.
ready.catch(() => undefined);

addEventListener("message", (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  // A rejection alone would not reach the page's error handler.
  ready.then(() => answer(data)).catch(reportError);
});
