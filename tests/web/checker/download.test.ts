import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../../scripts/lib/static-server.mjs';
import { ensureClang } from '../../../scripts/toolchain/clang.mjs';
import { fetchRuntimeFiles } from '../../../web/src/judge/run/download.ts';

const CONTENT = { a: 'first', b: 'second', c: 'third', d: 'fourth', e: 'fifth' };
const sizes = Object.fromEntries(
  Object.entries(CONTENT).map(([name, text]) => [name, text.length]),
);

/** A host that compresses what it sends, and a stand-in for the Cache API, which Node lacks. */
async function setUp(answer = (name) => CONTENT[name]) {
  const asked = [];
  const server = await serve(
    async (name) => {
      asked.push(name);
      return gzipSync(answer(name));
    },
    { headers: { 'Content-Encoding': 'gzip' } },
  );
  const kept = new Map();
  const cache = {
    match: async (url) => kept.get(url)?.clone(),
    put: async (url, response) => void kept.set(url, response),
    delete: async (url) => kept.delete(url),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
  };
  vi.stubGlobal('caches', { open: async () => cache });
  onTestFinished(async () => {
    vi.unstubAllGlobals();
    await server.stop();
  });
  const progress = [];
  const fetchTexts = async () => {
    asked.length = progress.length = 0;
    const location = { folder: server.url, sizes, cache: 'any' };
    const files = await fetchRuntimeFiles(location, (loaded) => progress.push(loaded));
    return Promise.all([...files.values()].map((file) => file.text()));
  };
  return { asked, kept, cache, progress, fetchTexts, url: server.url };
}

test('after a cut-off download, only what is missing is fetched, and then old files go', async () => {
  let isCutOff = true;
  const { asked, kept, progress, fetchTexts, url } = await setUp((name) =>
    isCutOff && name === 'b' ? 'sec' : CONTENT[name],
  );
  kept.set(`${url}old`, new Response('of an older version'));
  await expect(fetchTexts()).rejects.toThrow('b arrived damaged');
  expect(kept.has(`${url}old`)).toBe(true);

  isCutOff = false;
  expect(await fetchTexts()).toEqual(Object.values(CONTENT));
  expect(asked).toEqual(['b']);
  expect(progress).toEqual([21, 27]);
  expect([...kept.keys()].sort()).toEqual(Object.keys(CONTENT).map((name) => url + name));

  kept.set(`${url}d`, new Response('fou'));
  expect(await fetchTexts()).toEqual(Object.values(CONTENT));
  expect(asked).toEqual(['d']);
});

test('the files arrive when storage is full or forbidden', async () => {
  const { cache, fetchTexts } = await setUp();
  cache.put = () => Promise.reject(new Error('QuotaExceededError'));
  expect(await fetchTexts()).toEqual(Object.values(CONTENT));
  vi.stubGlobal('caches', undefined);
  expect(await fetchTexts()).toEqual(Object.values(CONTENT));
});

test('Clang is at most 40 MB, in files that any static host accepts', async () => {
  const parts = (await ensureClang()).map((path) => statSync(path).size);
  expect(parts.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(40e6);
  expect(Math.max(...parts)).toBeLessThanOrEqual(25 * 2 ** 20);
});
