// Each version has a cache of its own. So an update that is cut off leaves the old one whole, and
// a tab that still runs an old version finds its files, which the server may no longer have.

import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { appCachePrefix, languageCacheName } from './caches.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const files = self.__WB_MANIFEST;
const root = self.registration.scope;
const cacheName = appCachePrefix(root) + fingerprint(JSON.stringify(files));
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(files);

self.addEventListener('install', (event) => precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || path === undefined) return;
  const file = [path, `${path}.html`, `${path}index.html`].find((name) =>
    precache.getCacheKeyForURL(root + name),
  );
  const orFetch = async (kept: Promise<Response | undefined>) => (await kept) ?? fetch(request);
  if (file !== undefined) {
    event.respondWith(orFetch(precache.matchPrecache(root + file)));
    if (request.mode === 'navigate') event.waitUntil(dropUnusedVersions(event.resultingClientId));
  } else if (path.startsWith('pyodide/')) {
    // Pyodide is imported by its address. Other downloads are read straight from their caches.
    const cacheName = languageCacheName(root, 'python');
    event.respondWith(orFetch(caches.match(root + path, { cacheName })));
  } else if (path.startsWith('assets/')) {
    // An asset is named after its content, so any version's copy will do.
    event.respondWith(orFetch(caches.match(root + path)));
  }
});

/** An address's path within the site, without the query. Undefined for an outside address. */
function pathOf(address: string): string | undefined {
  return address.startsWith(root) ? address.slice(root.length).replace(/[?#].*/, '') : undefined;
}

/** Deletes older versions' caches, once the page that is opening is the only one open. */
async function dropUnusedVersions(clientId: string): Promise<void> {
  // This waits until the new page exists. By then the page that it replaces is gone.
  await self.clients.get(clientId);
  const names = await caches.keys();
  const unused = names.filter(
    (name) => name.startsWith(appCachePrefix(root)) && name !== cacheName,
  );
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const hasOtherTabs = pages.some(({ id, url }) => id !== clientId && url.startsWith(root));
  // One of the other caches may be that of a newer version.
  const { installing, waiting } = self.registration;
  if (hasOtherTabs || installing || waiting) return;
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** An FNV-1a hash. SubtleCrypto is asynchronous, but the cache's name is needed at once. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
