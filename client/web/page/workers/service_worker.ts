// Keeps a copy of the site, so that it works offline. The network comes first, so a new version is never held back.

declare const self: ServiceWorkerGlobalScope;
/** A hash of everything in the site, from build.js. */
declare const BUILD: string;

/** One origin may hold several copies of the site, under different paths. */
const cachePrefix = `spider-buckshot ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD;
const files = [
    "./",
    ...["page.js", "page.css", "ticker.js", "game.wasm"].map((name) => `${name}?${BUILD}`),
    "manifest.webmanifest",
    "icon-192.png",
    "icon-512.png",
];

async function store(): Promise<void> {
    const cache = await caches.open(cacheName);
    await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
    await self.skipWaiting();
}

async function deleteOlderCopies(): Promise<void> {
    const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
}

async function fetchOrStored(request: Request): Promise<Response> {
    const response = await fetch(request).catch(() => Response.error());
    // A proxy whose game server has stopped answers 502.
    if (response.type !== "error" && response.status < 500) {
        return response;
    }
    return (
        (await caches.match(request.mode === "navigate" ? "./" : request, { cacheName, ignoreVary: true })) ?? response
    );
}

self.addEventListener("install", (event) => {
    event.waitUntil(store());
});
self.addEventListener("activate", (event) => {
    event.waitUntil(deleteOlderCopies());
});
self.addEventListener("fetch", (event) => {
    event.respondWith(fetchOrStored(event.request));
});

export {};
