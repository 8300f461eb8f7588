// Takes a picture that is chosen, pasted or dropped anywhere on the site, and has the browser decode
// it for `src/views/screenshot`. It waits here while that view's wasm module loads.

/** A 4K screen has fewer. A larger picture is scaled down, which a phone's memory needs. */
const MOST_PIXELS = 9e6;

/** @type {Promise<ImageData | string> | undefined} The pixels, or why there are none. */
let waiting;

/** @param {Blob} file */
async function decode(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** @param {Blob | string} given */
function take(given) {
  const damaged = () => "That file is damaged, or is not a picture that this browser can open.";
  waiting = typeof given === "string" ? Promise.resolve(given) : decode(given).catch(damaged);
  location.hash = "#/screenshot";
  handOver();
}

async function handOver() {
  const latest = waiting;
  const data = await latest;
  if (data && latest === waiting && document.querySelector(".screenshot")) {
    waiting = undefined;
    dispatchEvent(new MessageEvent("picturegiven", { data }));
  }
}

/** A phone has no keys to paste with. */
async function readClipboard() {
  for (const item of await navigator.clipboard.read()) {
    if (item.types.includes("image/png")) return item.getType("image/png");
  }
  return "There is no picture on the clipboard.";
}

addEventListener("picturewanted", handOver);

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".choose-picture") && target.files?.[0]) {
    take(target.files[0]);
    // So that the same file can be chosen again.
    target.value = "";
  }
});

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".paste-picture")) {
    readClipboard().then(take, () => take("The browser did not allow that. Choose the picture instead."));
  }
});

addEventListener("paste", (event) => {
  const { clipboardData: data, target } = event;
  // Cells from a spreadsheet come as both text and a picture.
  const isText = data?.types.includes("text/plain") && target instanceof Element && target.matches("input, textarea");
  if (data?.files[0]?.type.startsWith("image/") && !isText) {
    event.preventDefault();
    take(data.files[0]);
  }
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  if (event.dataTransfer?.files[0]) {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }
});
