/** Where the site keeps the large files that a language needs. */
export interface RuntimeFiles {
  /** An absolute address that ends in a slash. An address in it always has the same content. */
  folder: string;
  /** The size in bytes of each file, by name. */
  sizes: Record<string, number>;
  /** The name of the cache to keep them in. It holds nothing else. */
  cache: string;
}

/** If all the files were fetched side by side, a download that is cut off would finish none. */
const AT_ONCE = 3;

/**
 * The files by address and in their order, from the cache or else from the site. Each is kept as
 * soon as it is whole, so another try fetches only the rest. Other versions are then deleted.
 */
export async function fetchRuntimeFiles(
  { folder, sizes, cache: cacheName }: RuntimeFiles,
  onProgress: (loaded: number, total: number) => void,
): Promise<Map<string, Blob>> {
  const cache = await openCache(cacheName);
  const files = await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      const address = folder + name;
      return { name, size, address, blob: await readKept(cache, address, size) };
    }),
  );
  const missing = files.filter(({ blob }) => !blob);
  const total = sizeOf(files);
  let loaded = total - sizeOf(missing);
  const advance = (bytes: number) => {
    loaded += bytes;
    onProgress(Math.min(loaded, total), total);
  };
  advance(0);

  const fetchMissing = async () => {
    for (let file = missing.shift(); file; file = missing.shift()) {
      file.blob = await download(file.address, advance);
      // A cut-off file, or a host's error page, must never be kept.
      if (file.blob.size !== file.size) throw new Error(`${file.name} arrived damaged`);
      // With storage full, the language still runs; it is only not kept.
      await cache?.put(file.address, new Response(file.blob)).catch(() => {});
    }
  };
  const loops = Array.from({ length: AT_ONCE }, fetchMissing);
  // A failure ends this worker, so it waits until the files that did arrive have been kept.
  await Promise.allSettled(loops);
  await Promise.all(loops);

  const byAddress = new Map(files.map(({ address, blob }) => [address, blob as Blob]));
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!byAddress.has(url)) await cache?.delete(url);
  }
  return byAddress;
}

function sizeOf(files: { size: number }[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

async function readKept(
  cache: Cache | undefined,
  address: string,
  size: number,
): Promise<Blob | undefined> {
  const kept = await (await cache?.match(address))?.blob();
  if (kept?.size === size) return kept;
  // The service worker would answer from a damaged copy.
  if (kept) await cache?.delete(address);
  return undefined;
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
