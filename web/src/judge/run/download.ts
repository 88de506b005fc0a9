/** Where the site keeps the large files that a language needs. */
export interface RuntimeFiles {
  /** An absolute address that ends in the version and a slash. */
  folder: string;
  /** The size in bytes of each file, by name. */
  sizes: Record<string, number>;
  /** The name of the cache to keep them in. */
  cache: string;
}

/**
 * The files by address, from the cache or else from the site. They are kept in the cache
 * from which the service worker serves them, whether or not one controls the page yet.
 */
export async function fetchRuntimeFiles(
  { folder, sizes, cache: cacheName }: RuntimeFiles,
  onProgress: (loaded: number, total: number) => void,
): Promise<Map<string, Blob>> {
  const cache = await openCache(cacheName);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const advance = (bytes: number) => {
    loaded += bytes;
    onProgress(Math.min(loaded, total), total);
  };

  const files = await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      const address = folder + name;
      const kept = await (await cache?.match(address))?.blob();
      if (kept?.size === size) {
        loaded += size;
        return [address, kept] as const;
      }
      // The service worker would answer from a damaged copy.
      if (kept) await cache?.delete(address);
      const file = await download(address, advance);
      // A cut-off file, or a host's error page, must never be kept.
      if (file.size !== size) throw new Error(`${name} arrived damaged`);
      // With storage full, the language still runs; it is only not kept.
      await cache?.put(address, new Response(file)).catch(() => {});
      return [address, file] as const;
    }),
  );
  onProgress(total, total);
  await dropOtherVersions(cache, folder);
  return new Map(files);
}

async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

async function download(address: string, advance: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    advance(read.value.length);
  }
  return new Blob(chunks, { type: typeOf(address) });
}

function typeOf(address: string): string {
  if (address.endsWith('.wasm')) return 'application/wasm';
  return address.endsWith('js') ? 'text/javascript' : 'application/octet-stream';
}

async function dropOtherVersions(cache: Cache | undefined, folder: string): Promise<void> {
  const versions = new URL('..', folder).href;
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(versions) && !url.startsWith(folder)) await cache?.delete(url);
  }
}
