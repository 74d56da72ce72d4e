/**
 * The service worker, which keeps one whole build for play without a network.
 *
 * A new build takes over as soon as all of it has arrived, and is used from the next load. A page
 * that is open goes on with the files of its own build, whose folder has another name.
 */

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. The files are all those of the site, but for the page itself. */
declare const BUILD_FOLDER: string;
declare const FILES: string[];

const PAGE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `minespeak ${PAGE} `;
const CACHE = PREFIX + BUILD_FOLDER;

async function keepBuild(): Promise<void> {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // A host that is being updated can give one build's page with another's service worker.
  if (!(await page.clone().text()).includes(BUILD_FOLDER)) throw new Error("another build's page");
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.startsWith(BUILD_FOLDER) ? "default" : "no-cache" }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

/** The last whole build before this one stays, for a page that is still open. */
async function dropOldBuilds(): Promise<void> {
  let kept = false;
  for (const cacheName of (await caches.keys()).reverse()) {
    if (!cacheName.startsWith(PREFIX) || cacheName === CACHE) continue;
    if (!kept && (await caches.match(PAGE, { cacheName }))) kept = true;
    else await caches.delete(cacheName);
  }
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  // A host answers a folder with its index.html, and adds the slash that it lacks.
  if (FILES.some((file) => PAGE + file === `${origin}${pathname}/index.html`))
    return Response.redirect(`${origin}${pathname}/`);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const address = file === `${PAGE}index.html` ? PAGE : file;
  const kept = await caches
    .match(address, { cacheName: CACHE })
    .then((own) => own ?? (request.mode === "navigate" ? undefined : caches.match(address)))
    .catch(() => undefined);
  // Some hosts redirect x.html to x, and a browser will not open a page from such a response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldBuilds().then(() => self.clients.claim()));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(PAGE)) event.respondWith(respond(request));
});

export {};
