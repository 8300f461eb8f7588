// Keeps whole versions of the site, so that it works offline. The build fills in the next two
// values. A version's files never change, so only the page itself is asked for afresh.
const FOLDER = "app-0000000000000000";
/** @type {string[]} */
const FILES = [/* files */];

/** How long a poor connection may keep a visitor from the stored page. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A cache is named after its folder's address, since other sites on the host share the caches. */
const VERSIONS = `${scope}app-`;
const THIS_VERSION = `${scope}${FOLDER}/`;

/** The stored versions, oldest first. */
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(VERSIONS));

worker.addEventListener("install", (event) => event.waitUntil(store()));
// This comes only once the pages of earlier versions have closed.
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(page(address));
  } else if (address.startsWith(VERSIONS)) {
    event.respondWith(caches.match(address).then((stored) => stored ?? fetch(request)));
  }
});

async function store() {
  // After a return to an earlier version, that one must count as the newest.
  await caches.delete(THIS_VERSION);
  const cache = await caches.open(THIS_VERSION);
  // This stores every file, or none.
  await cache.addAll(FILES.map((name) => THIS_VERSION + name));
}

async function takeOver() {
  const names = await versions();
  const earlier = names.slice(0, Math.max(names.indexOf(THIS_VERSION), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
async function page(address) {
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 400 ? response : ((await storedPage()) ?? fresh);
}

/** The page of the newest version that is whole. */
async function storedPage() {
  for (const cacheName of (await versions()).reverse()) {
    const stored = await caches.match(`${cacheName}index.html`, { cacheName });
    // A new response, since a browser refuses a page that the host once redirected to.
    if (stored) return new Response(stored.body, { headers: { "Content-Type": "text/html" } });
  }
}
