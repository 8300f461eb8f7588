import init from "./page.js";

init().catch(() => {
  const message = document.getElementById("loading");
  if (message) {
    message.textContent = "The page could not start. Reload it, in a browser with WebAssembly.";
  }
});
